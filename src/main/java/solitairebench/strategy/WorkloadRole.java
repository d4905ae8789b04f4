package solitairebench.strategy;

/** What a workload is for, beyond being measured. Internal. */
public enum WorkloadRole {
    /** Only the full preset runs the workload, unless it is asked for by name. */
    SCALE_ONLY,
    /** The workload is one of a series that share a table, and differ in how much of it they reach. */
    CROSSOVER,
    /** The full preset runs its parallel strategies on several numbers of threads. */
    THREADS
}
