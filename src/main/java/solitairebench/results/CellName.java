package solitairebench.results;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What sets a cell apart from the others of its puzzle in a run.
 *
 * @param jvm the label of its configuration, or empty
 * @param extraThreads its threads, if it repeats a parallel strategy's cell on another number of them; otherwise 0
 */
public record CellName(String workload, String strategy, String jvm, Side side, int extraThreads) {
    /** Returns the name as the parameters that JMH's files have. */
    public NavigableMap<String, String> params() {
        NavigableMap<String, String> params = new TreeMap<>(Map.of(
                RunInfo.WORKLOAD_PARAM, workload,
                RunInfo.STRATEGY_PARAM, strategy,
                RunInfo.JVM_PARAM, jvm,
                RunInfo.SIDE_PARAM, side.label(),
                RunInfo.THREADS_PARAM, extraThreads == 0 ? "" : Integer.toString(extraThreads)));
        params.values().removeIf(String::isEmpty);
        return params;
    }

    /** Names a result that comes from a run. */
    public static CellName of(Result result) {
        CellInfo cell = result.facts().cell();
        return new CellName(
                result.param(RunInfo.WORKLOAD_PARAM),
                result.param(RunInfo.STRATEGY_PARAM),
                result.param(RunInfo.JVM_PARAM),
                cell.side(),
                cell.name().extraThreads);
    }

    /** Returns the name that the cell has in its workload's table, where all have the same JVM and side. */
    public CellName amongRivals() {
        return new CellName(workload, strategy, "", Side.NONE, extraThreads);
    }

    public CellName onEitherSide() {
        return new CellName(workload, strategy, jvm, Side.NONE, extraThreads);
    }

    /** The strategy, with what else the run has to tell it by. */
    @Override
    public String toString() {
        String threads = extraThreads == 0 ? "" : extraThreads + (extraThreads == 1 ? " thread" : " threads");
        String variant = Stream.of(threads, jvm, side.label())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return variant.isEmpty() ? strategy : strategy + " (" + variant + ")";
    }
}
