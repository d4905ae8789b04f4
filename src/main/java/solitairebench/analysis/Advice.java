package solitairebench.analysis;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import solitairebench.results.CellInfo;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;

/**
 * The answer to a {@link Question}.
 *
 * @param recommended null when nothing fits
 * @param nearest when nothing fits, the strategy that comes closest
 * @param ties the strategies that are known to be close to the recommended one
 * @param undecided the strategies that may be faster or slower, as the run has too little evidence
 * @param undecidedRatios the total time of each of those over that of the recommended one
 * @param changes the nearest counts, below and above, at which the answer is another
 * @param candidates the strategies that fit, fastest first, and then the others
 * @param notMeasured the strategies that might have been candidates, had the run measured them
 * @param startSeconds what starting the JVM adds to every total; null if the run does not say
 * @param heapEstimated whether the run is too old to have measured heaps, so that they are estimates
 */
public record Advice(
        Question question,
        @Nullable String recommended,
        String reason,
        @Nullable String runnerUp,
        @Nullable String nearest,
        List<String> ties,
        List<String> undecided,
        @JsonIgnore Map<String, Ratio> undecidedRatios,
        boolean extrapolated,
        List<Crossover> changes,
        List<Candidate> candidates,
        List<String> notMeasured,
        @Nullable Double startSeconds,
        boolean heapEstimated) {
    /** The strategies that have a time, but whose heaps were not measured. */
    public List<String> withoutHeap() {
        return withoutHeap(candidates);
    }

    static List<String> withoutHeap(List<Candidate> candidates) {
        return candidates.stream()
                .filter(one -> one.totalSeconds != null && one.heapBytes == null)
                .map(Candidate::strategy)
                .toList();
    }

    /** The limits are null where there is none. No strategies means all, and no JVM the run's first. */
    public record Question(
            String puzzle,
            String workload,
            long solves,
            @Nullable Long maxMemory,
            @Nullable Integer cores,
            List<String> strategies,
            @Nullable String jvm) {

        public Optional<RunInfo.JvmInfo> jvmIn(RunInfo run) {
            return run.jvms().stream()
                    .filter(one -> jvm == null
                            ? run.cells().stream().anyMatch(cell -> cell.jvm().equals(one.label()))
                            : one.label().equals(jvm))
                    .findFirst();
        }

        /** The cells that it is about, one for each strategy. */
        public List<CellInfo> cellsIn(RunInfo run) {
            String label =
                    jvm != null ? jvm : jvmIn(run).map(RunInfo.JvmInfo::label).orElse("");
            return List.copyOf(run.cells().stream()
                    .filter(cell ->
                            cell.puzzle().equals(puzzle) && cell.workload().equals(workload))
                    .filter(cell -> cell.jvm().equals(label) && cell.side() != Side.OLD)
                    .filter(cell -> strategies.isEmpty() || strategies.contains(cell.strategy()))
                    .collect(
                            Collectors.toMap(CellInfo::strategy, cell -> cell, this::betterThreads, LinkedHashMap::new))
                    .values());
        }

        /** The most threads that the cores can run, or else the fewest. Without a limit, the run's usual number. */
        private CellInfo betterThreads(CellInfo one, CellInfo other) {
            if (cores == null) {
                return one.extraThreadCount() ? other : one;
            }
            CellInfo more = one.threads() > other.threads() ? one : other;
            return more.threads() <= cores ? more : one.threads() > other.threads() ? other : one;
        }
    }

    /** The strategy takes over at this many operations, going up or down from the count asked for. */
    public record Crossover(long solves, String strategy) {}

    /**
     * One strategy's standing.
     *
     * @param heapBytes the {@code -Xmx} that it needs; null if unknown
     * @param out why it is ruled out; null if it fits
     */
    public record Candidate(
            String strategy,
            @Nullable Double totalSeconds,
            boolean extrapolated,
            @Nullable Long retainedBytes,
            @Nullable Long heapBytes,
            int threads,
            @Nullable String out) {}
}
