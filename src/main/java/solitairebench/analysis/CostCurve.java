package solitairebench.analysis;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.stat.StatUtils;
import solitairebench.results.RunInfo;

/**
 * A cell's total time, from a cold start, for any number of operations. Between measured points it is a straight line
 * on log axes; past the last, each further operation costs the warm time.
 *
 * @param cold the curve of each cold JVM
 * @param warm the time per operation once warm
 */
public record CostCurve(List<List<RunInfo.ColdPoint>> cold, Timing warm) {
    /** The geometric mean of cold curves, as far as all of them were measured. */
    public static List<RunInfo.ColdPoint> meanOf(List<List<RunInfo.ColdPoint>> cold) {
        List<RunInfo.ColdPoint> shortest = Collections.min(
                cold,
                Comparator.comparingLong(curve -> curve.get(curve.size() - 1).operations()));
        return shortest.stream()
                .map(point -> new RunInfo.ColdPoint(
                        point.operations(),
                        StatUtils.geometricMean(cold.stream()
                                .mapToDouble(curve -> total(curve, 0, point.operations()))
                                .toArray())))
                .toList();
    }

    /** The uncertainty is that of the larger part: the cold starts, or the warm operations that follow them. */
    Timing total(long operations) {
        double[] totals = cold.stream()
                .mapToDouble(curve -> total(curve, warm.seconds(), operations))
                .toArray();
        double seconds = StatUtils.geometricMean(totals);
        if (total(cold.get(0), 0, operations) < totals[0] / 2) {
            double start = Math.max(0, seconds - warm.seconds() * operations);
            Rounds pairs = warm.rounds();
            var timing = new Timing(seconds, warm.logError(), warm.degrees(), warm.evidence(), warm.rounding(), null);
            return pairs == null
                    ? timing
                    : timing.pairedBy(new Rounds(
                            pairs.contest(),
                            byRound(pairs.logs(), log -> Math.log(start + Math.exp(log) * operations)),
                            pairs.usual()));
        }
        Timing timing = Timing.ofSamples(seconds, totals, Timing.Evidence.FORKS);
        NavigableMap<Long, Double> logs = new TreeMap<>();
        Arrays.stream(totals).forEach(total -> logs.put((long) logs.size(), Math.log(total)));
        return warm.rounds() == null ? timing : timing.pairedBy(new Rounds("cold starts", logs, Scatter.UNKNOWN));
    }

    private static NavigableMap<Long, Double> byRound(NavigableMap<Long, Double> logs, DoubleUnaryOperator change) {
        NavigableMap<Long, Double> changed = new TreeMap<>(logs);
        changed.replaceAll((round, log) -> change.applyAsDouble(log));
        return changed;
    }

    boolean isExtrapolated(long operations) {
        return cold.stream().anyMatch(curve -> curve.get(curve.size() - 1).operations() < operations);
    }

    private static double total(List<RunInfo.ColdPoint> curve, double warm, long operations) {
        RunInfo.ColdPoint before = curve.get(0);
        for (RunInfo.ColdPoint point : curve) {
            if (point.operations() == operations) {
                return point.seconds();
            }
            if (point.operations() > operations) {
                double along = Math.log((double) operations / before.operations())
                        / Math.log((double) point.operations() / before.operations());
                return before.seconds() * Math.pow(point.seconds() / before.seconds(), along);
            }
            before = point;
        }
        return before.seconds() + warm * (operations - before.operations());
    }
}
