package solitairebench.analysis;

import java.util.Collection;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.TreeMap;
import solitairebench.results.CellInfo;
import solitairebench.results.RunCell;

/**
 * Times that were measured in turns with others.
 *
 * @param contest what they were measured within; only rounds of one contest can be paired
 * @param logs by round and heat, the logarithm of the time, with the machine's speed in that heat taken out
 * @param usual how ratios with such a cell scatter in its run
 */
public record Rounds(String contest, NavigableMap<Long, Double> logs, Scatter usual) {

    /**
     * The machine's speed in a heat is read off one cell, the anchor, which is the fastest of those that ran most
     * often. So cells that ran in different heats, or in only some, still compare fairly.
     */
    static Rounds of(String file, RunCell own) {
        NavigableMap<Long, Double> anchor = own.run().cellsOf(own.workload()).stream()
                .map(Rounds::logsOf)
                .min(Comparator.<NavigableMap<Long, Double>>comparingInt(logs -> -logs.size())
                        .thenComparingDouble(logs -> mean(logs.values())))
                .orElseThrow();
        double typical = mean(anchor.values());
        NavigableMap<Long, Double> logs = logsOf(own.cell());
        logs.replaceAll((heat, log) -> log - (anchor.getOrDefault(heat, typical) - typical));
        return new Rounds(file + " " + own.workload().title(), logs, Scatter.usualFor(own));
    }

    /** With the machine's speed left in, which cancels in {@link #over}. */
    static Rounds asMeasured(CellInfo cell) {
        return new Rounds(cell.workload(), logsOf(cell), Scatter.UNKNOWN);
    }

    private static NavigableMap<Long, Double> logsOf(CellInfo cell) {
        NavigableMap<Long, Double> logs = new TreeMap<>();
        cell.forks()
                .forEach(fork ->
                        logs.put(((long) fork.round() << Integer.SIZE) + fork.heat(), Math.log(fork.seconds())));
        return logs;
    }

    private static double mean(Collection<Double> values) {
        return values.stream().mapToDouble(value -> value).average().orElse(0);
    }

    double[] values() {
        return logs.values().stream().mapToDouble(log -> log).toArray();
    }

    /** The logarithm of this over the other, in each heat that both ran in. */
    double[] over(Rounds other) {
        return logs.entrySet().stream()
                .filter(heat -> other.logs.containsKey(heat.getKey()))
                .mapToDouble(heat -> heat.getValue() - other.logs.getOrDefault(heat.getKey(), 0.0))
                .toArray();
    }
}
