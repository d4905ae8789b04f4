package solitairebench.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One strategy on one workload, as {@code run.json} records it. What was not measured is null or empty.
 *
 * @param cold the curve of each new JVM, in the order of their rounds
 * @param jvm the label of its {@code --jvm} configuration; empty in a run without them
 * @param positionsVisited in the first operation, by the solver's own count
 * @param unchecked whether it could not be checked for answers that it remembers past a reset
 */
public record CellInfo(
        String puzzle,
        String workload,
        String strategy,
        int threads,
        RunInfo.Status status,
        String detail,
        int operationsCovered,
        @JsonSetter(nulls = Nulls.SET) @Nullable Long retainedBytes,
        @JsonSetter(nulls = Nulls.SET) @Nullable Long discardedBytes,
        List<List<RunInfo.ColdPoint>> cold,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String description,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String jvm,
        @JsonSetter(nulls = Nulls.SET) Side side,
        @JsonSetter(nulls = Nulls.SET) @Nullable Long heapBytes,
        @JsonSetter(nulls = Nulls.SET) @Nullable Double allocatedBytes,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Fork> forks,
        @JsonSetter(nulls = Nulls.SET) @Nullable Profile profile,
        @JsonSetter(nulls = Nulls.SET) @Nullable Long positionsVisited,
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean unchecked) {

    /**
     * One JVM's time per operation. Forks of a workload with the same round and heat took turns with each other.
     *
     * @param settled false if warm-up reached its cap while the JIT was still at work
     */
    public record Fork(int round, int heat, double seconds, boolean settled) {
        public Fork {
            Field.require("seconds", seconds > 0 && Double.isFinite(seconds));
        }
    }

    /** Where the time goes. The flame graph's path is relative to the run folder. */
    public record Profile(String flameGraph, int samples, List<HotLine> hotLines) {}

    /** A source line, and its share of the samples. */
    public record HotLine(String line, double share) {}

    public CellInfo {
        side = Objects.requireNonNullElse(side, Side.NONE);
        Field.require("cold", cold.stream().allMatch(CellInfo::isCurve));
        Field.require("retainedBytes", retainedBytes == null || retainedBytes >= 0);
        Field.require("heapBytes", heapBytes == null || heapBytes > 0);
    }

    private static boolean isCurve(List<RunInfo.ColdPoint> points) {
        return !points.isEmpty()
                && points.get(0).operations() == 1
                && IntStream.range(1, points.size())
                        .allMatch(i ->
                                points.get(i).operations() > points.get(i - 1).operations());
    }

    /** The parameters that name this cell in JMH's files. */
    public NavigableMap<String, String> params() {
        return params(workload, strategy, jvm, side);
    }

    public static NavigableMap<String, String> params(String workload, String strategy, String jvm, Side side) {
        NavigableMap<String, String> params = new TreeMap<>(Map.of(
                RunInfo.WORKLOAD_PARAM,
                workload,
                RunInfo.STRATEGY_PARAM,
                strategy,
                RunInfo.JVM_PARAM,
                jvm,
                RunInfo.SIDE_PARAM,
                side.label()));
        params.values().removeIf(String::isEmpty);
        return params;
    }

    /** The strategy, with its configuration and side where the run has them. */
    public String name() {
        return name(strategy, jvm, side);
    }

    public static String name(String strategy, String jvm, Side side) {
        String variant =
                Stream.of(jvm, side.label()).filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
        return variant.isEmpty() ? strategy : strategy + " (" + variant + ")";
    }
}
