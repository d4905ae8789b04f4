package solitairebench.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link Question}.
 *
 * @param recommended null when nothing fits
 * @param nearest when nothing fits, the strategy that comes closest
 * @param ties the strategies that cannot be told apart from the recommended one
 * @param changes the nearest counts, below and above, at which the answer is another
 * @param candidates those that fit, fastest first, and then the others
 */
public record Advice(
        Question question,
        @Nullable String recommended,
        String reason,
        @Nullable String runnerUp,
        @Nullable String nearest,
        List<String> ties,
        boolean extrapolated,
        List<Crossover> changes,
        List<Candidate> candidates) {

    /** The limits are null where there is none. */
    public record Question(
            String puzzle,
            String workload,
            long solves,
            @Nullable Long maxMemory,
            @Nullable Integer cores) {}

    /** The strategy takes over at this many operations, going up or down from the count asked for. */
    public record Crossover(long solves, String strategy) {}

    /**
     * One strategy's standing.
     *
     * @param heapBytes the {@code -Xmx} that it needs, headroom included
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
