package solitairebench.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The contents of {@code run.json}: all that JMH's own files leave out. {@code docs/formats.md} describes each field.
 */
public record RunInfo(
        int formatVersion,
        String commit,
        String started,
        String preset,
        boolean complete,
        int rounds,
        long seed,
        List<String> jmhOptions,
        Machine machine,
        List<WorkloadInfo> workloads,
        List<CellInfo> cells) {

    public static final int FORMAT_VERSION = 1;
    public static final String SMOKE = "smoke";
    public static final String STRATEGY_PARAM = "strategy";
    public static final String WORKLOAD_PARAM = "workload";

    public record WorkloadInfo(
            String puzzle,
            String benchmark,
            String name,
            String description,
            String operationNoun,
            int operations,
            int batchSize,
            String digest,
            @Nullable Double positionsPerInput,
            boolean scaleOnly,
            Map<String, Integer> axes) {

        public String title() {
            return puzzle + " " + name;
        }

        public boolean holds(Result.Cell cell) {
            return benchmark.equals(cell.benchmark())
                    && name.equals(cell.params().get(WORKLOAD_PARAM));
        }

        public boolean holds(Result.Cell cell, String strategy) {
            return holds(cell) && strategy.equals(cell.params().get(STRATEGY_PARAM));
        }
    }

    public record CellInfo(
            String puzzle,
            String workload,
            String strategy,
            int threads,
            Status status,
            String detail,
            int operationsCovered,
            @Nullable Long retainedBytes,
            long discardedBytes,
            List<List<ColdPoint>> cold) {}

    /** The time since a new JVM first touched the strategy, once it had done so many operations. */
    public record ColdPoint(long operations, double seconds) {}

    public enum Status {
        MEASURED,
        DECLINED,
        GAVE_UP,
        FAILED;

        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public List<CellInfo> cellsOf(WorkloadInfo workload) {
        return cells.stream()
                .filter(cell -> cell.puzzle.equals(workload.puzzle) && cell.workload.equals(workload.name))
                .toList();
    }

    public Optional<WorkloadInfo> workloadOf(Result.Cell cell) {
        return workloads.stream().filter(workload -> workload.holds(cell)).findFirst();
    }

    public Optional<CellInfo> infoOf(Result.Cell cell) {
        return workloadOf(cell).stream()
                .flatMap(workload -> cellsOf(workload).stream())
                .filter(info -> info.strategy.equals(cell.params().get(STRATEGY_PARAM)))
                .findFirst();
    }

    /** Reasons not to lean on this run. */
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (preset.equals(SMOKE)) {
            caveats.add("This is a smoke run: it shows that the harness works, and its figures are no evidence.");
        }
        if (!complete) {
            caveats.add("The run is incomplete: it holds " + rounds + " finished round(s).");
        }
        return caveats;
    }
}
