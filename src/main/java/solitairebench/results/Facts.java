package solitairebench.results;

import java.util.Optional;

/**
 * What a run knows of a result beyond JMH's own figures.
 *
 * @param started when its run began
 * @param paired whether its forks took turns with those of its workload's other results
 */
public record Facts(Optional<RunInfo.WorkloadInfo> workload, String started, boolean paired, CellInfo cell) {
    /** A result that comes from no run has these facts. */
    public static final Facts NONE = new Facts(Optional.empty(), "", false, CellInfo.UNKNOWN);
}
