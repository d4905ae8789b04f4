package solitairebench.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One strategy on one workload, as {@code run.json} records it. What was not measured is null or empty.
 *
 * @param cold the curve of each new JVM, in the order of their rounds
 * @param jvm the label of its {@code --jvm} configuration; empty in a run without them
 * @param positionsVisited by a classic strategy in one operation
 * @param unchecked whether it could not be checked for answers that it remembers past a reset
 * @param answersUnchecked whether some answers in its turns had none to be compared with
 * @param countsSetUp whether each operation built a new solver
 * @param extraThreadCount whether it repeats a parallel strategy's cell on another number of threads
 * @param source in an older run, a layout's subclass, relative to the run folder
 * @param rewritten the user's file with a layout written in, relative to the folder of sources beside the run
 * @param cost one sentence on what that file costs, and when it throws
 * @param stackBytes the {@code -Xss} that a deep recursion needs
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
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean unchecked,
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean answersUnchecked,
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean countsSetUp,
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean extraThreadCount,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String source,
        @JsonSetter(nulls = Nulls.SET) @Nullable Long stackBytes,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String rewritten,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String cost) {

    static final CellInfo UNKNOWN = new CellInfo(
            "",
            "",
            "",
            1,
            RunInfo.Status.MEASURED,
            "",
            0,
            null,
            null,
            List.of(),
            "",
            "",
            Side.NONE,
            null,
            null,
            List.of(),
            null,
            null,
            false,
            false,
            false,
            false,
            "",
            null,
            "",
            "");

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

    public CellName name() {
        return new CellName(workload, strategy, jvm, side, extraThreadCount ? threads : 0);
    }

    public NavigableMap<String, String> params() {
        return name().params();
    }
}
