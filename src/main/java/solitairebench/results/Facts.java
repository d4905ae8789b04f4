package solitairebench.results;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a result beyond JMH's own figures. An unknown number is NaN, and anything else is empty. The
 * fields are those of {@link CellInfo}.
 *
 * @param started when its run began
 * @param paired whether its forks took turns with those of its workload's other results
 */
public record Facts(
        Optional<RunInfo.WorkloadInfo> workload,
        String started,
        Side side,
        String description,
        int threads,
        boolean paired,
        List<CellInfo.Fork> forks,
        List<List<RunInfo.ColdPoint>> cold,
        double allocatedBytes,
        double retainedBytes,
        double heapBytes,
        double operationsCovered,
        double positionsVisited,
        boolean unchecked,
        boolean answersUnchecked,
        boolean countsSetUp,
        boolean extraThreadCount,
        Optional<CellInfo.Profile> profile) {

    public static final Facts NONE = new Facts(
            Optional.empty(),
            "",
            Side.NONE,
            "",
            1,
            false,
            List.of(),
            List.of(),
            Double.NaN,
            Double.NaN,
            Double.NaN,
            Double.NaN,
            Double.NaN,
            false,
            false,
            false,
            false,
            Optional.empty());

    static Facts of(RunInfo run, RunInfo.WorkloadInfo workload, CellInfo cell) {
        return new Facts(
                Optional.of(workload),
                run.started(),
                cell.side(),
                cell.description(),
                cell.threads(),
                run.paired() && !cell.forks().isEmpty(),
                cell.forks(),
                cell.cold(),
                number(cell.allocatedBytes()),
                number(cell.retainedBytes()),
                number(cell.heapBytes()),
                cell.operationsCovered() == 0 ? Double.NaN : cell.operationsCovered(),
                number(cell.positionsVisited()),
                cell.unchecked(),
                cell.answersUnchecked(),
                cell.countsSetUp(),
                cell.extraThreadCount(),
                Optional.ofNullable(cell.profile()));
    }

    private static double number(@Nullable Number value) {
        return value == null ? Double.NaN : value.doubleValue();
    }
}
