package solitairebench.results;

/** A cell with the workload and the run that it belongs to. */
public record RunCell(RunInfo run, RunInfo.WorkloadInfo workload, CellInfo cell) {
    /** The cell as JMH's files name it, had it been measured in the default mode. */
    public Result.Cell key() {
        return new Result.Cell(workload.benchmark(), "thrpt", 1, cell.params());
    }

    public boolean holds(Result.Cell other) {
        return workload.holds(other) && cell.params().equals(other.params());
    }
}
