package solitairebench.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import solitairebench.results.CellInfo;
import solitairebench.results.Side;

/** The cells of one run whose forks took turns. */
public final class PairedRun {
    /**
     * One result's rounds.
     *
     * @param workload only rounds of one workload can be paired
     * @param rival what is the same on its other workloads: the strategy, its JVM and its side
     * @param logs by round and heat, the logarithm of the time
     */
    record Rounds(PairedRun run, String workload, RivalKey rival, boolean parallel, NavigableMap<Long, Double> logs) {
        /** The logarithm of this over the other, in each heat that both ran in. */
        double[] over(Rounds other) {
            return logs.entrySet().stream()
                    .filter(heat -> other.logs.containsKey(heat.getKey()))
                    .mapToDouble(heat -> heat.getValue() - other.logs.getOrDefault(heat.getKey(), 0.0))
                    .toArray();
        }

        /** Whether the other rounds are of this strategy in another build or JVM. On another number of threads, it meets the machine as another strategy would. */
        boolean isSameStrategy(Rounds other) {
            return rival.strategy.equals(other.rival.strategy) && rival.extraThreads == other.rival.extraThreads;
        }

        double[] values() {
            return logs.values().stream().mapToDouble(log -> log).toArray();
        }

        /**
         * The logarithms with the machine's speed taken out. That is read off the fastest of the rivals that ran most
         * often, so cells that ran in different heats, or in only some, still compare fairly.
         */
        double[] steadied() {
            Rounds anchor = Collections.min(
                    run.byWorkload.getOrDefault(workload, Map.of()).values(),
                    Comparator.<Rounds>comparingInt(one -> -one.logs.size())
                            .thenComparingDouble(one -> StatUtils.mean(one.values())));
            double typical = StatUtils.mean(anchor.values());
            return logs.entrySet().stream()
                    .mapToDouble(heat -> heat.getValue() - anchor.logs.getOrDefault(heat.getKey(), typical) + typical)
                    .toArray();
        }
    }

    record RivalKey(String puzzle, String strategy, String jvm, Side side, int extraThreads) {}

    private final Map<String, Map<RivalKey, Rounds>> byWorkload = new HashMap<>();
    /** Pairs scatter more with a parallel strategy in them, and less where both are one strategy. */
    private record PairKind(boolean parallel, boolean sameStrategy) {
        static PairKind of(Rounds first, Rounds second) {
            return new PairKind(first.parallel || second.parallel, first.isSameStrategy(second));
        }
    }

    private final Map<PairKind, SampleVariance> usual = new HashMap<>();

    public PairedRun(Stream<CellInfo> cells) {
        cells.filter(cell -> !cell.forks().isEmpty())
                .map(this::roundsOf)
                .forEach(rounds -> byWorkload
                        .computeIfAbsent(rounds.workload, unseen -> new HashMap<>())
                        .put(rounds.rival, rounds));
    }

    Rounds roundsOf(CellInfo cell) {
        NavigableMap<Long, Double> logs = new TreeMap<>();
        for (CellInfo.Fork fork : cell.forks()) {
            logs.put(((long) fork.round() << Integer.SIZE) + fork.heat(), Math.log(fork.seconds()));
        }
        var rival = new RivalKey(
                cell.puzzle(),
                cell.strategy(),
                cell.jvm(),
                cell.side(),
                cell.name().extraThreads());
        return new Rounds(this, cell.puzzle() + " " + cell.workload(), rival, cell.threads() > 1, logs);
    }

    /**
     * How wide the interval of one cell over another is so far. It follows from their scatter and never from their
     * ratio, since measuring on because of a difference would raise false alarms.
     */
    public double widthOf(CellInfo one, CellInfo other) {
        double[] pairs = roundsOf(one).over(roundsOf(other));
        SampleVariance variation = scatterOf(SampleVariance.of(pairs), roundsOf(one), roundsOf(other));
        return pairs.length < 2
                ? Double.POSITIVE_INFINITY
                : StudentT.quantile(Estimate.ALPHA, variation.degrees()) * variation.errorOfMean(pairs.length, 0);
    }

    /**
     * The scatter of a ratio. It borrows first from its closest kin, the same two rivals on their other workloads, and
     * from the run's other pairs only if it is still short of evidence.
     */
    SampleVariance scatterOf(SampleVariance own, Rounds first, Rounds second) {
        SampleVariance kin = SampleVariance.pooled(byWorkload.values().stream()
                .flatMap(rivals -> Stream.ofNullable(rivals.get(first.rival))
                        .filter(one -> !one.workload.equals(first.workload))
                        .flatMap(one ->
                                Stream.ofNullable(rivals.get(second.rival)).map(one::over)))
                .map(SampleVariance::of));
        SampleVariance others = usual.computeIfAbsent(PairKind.of(first, second), this::scatterOfPairs);
        return own.borrowing(kin, SampleVariance.ENOUGH).borrowing(own.restOf(others), SampleVariance.FEWEST);
    }

    private SampleVariance scatterOfPairs(PairKind kind) {
        List<SampleVariance> pairs = new ArrayList<>();
        for (Map<RivalKey, Rounds> workload : byWorkload.values()) {
            List<Rounds> rivals = List.copyOf(workload.values());
            for (int a = 0; a < rivals.size(); a++) {
                for (Rounds other : rivals.subList(0, a)) {
                    if (PairKind.of(rivals.get(a), other).equals(kind)) {
                        SampleVariance pair = SampleVariance.of(rivals.get(a).over(other));
                        // The n (n - 1) / 2 pairs of n cells hold only n - 1 independent ratios.
                        long linked = kind.sameStrategy
                                ? rivals.stream().filter(other::isSameStrategy).count()
                                : rivals.size();
                        pairs.add(new SampleVariance(pair.variance(), pair.degrees() * 2 / linked));
                    }
                }
            }
        }
        return SampleVariance.pooled(pairs.stream());
    }
}
