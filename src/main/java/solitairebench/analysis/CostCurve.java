package solitairebench.analysis;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import solitairebench.results.RunInfo;

/**
 * A cell's total time, from a cold start, for any number of operations. Between measured points it is a straight line
 * on log axes; past the last, each further operation costs the warm time.
 *
 * @param cold the curve of each cold JVM
 * @param warmSeconds the time per operation of each JMH fork
 */
public record CostCurve(List<List<RunInfo.ColdPoint>> cold, List<Double> warmSeconds) {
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

    /** Every cold JVM and every fork takes part, so the spread of the totals reflects both. */
    Timing total(long operations) {
        int count = isExtrapolated(operations) ? Math.max(cold.size(), warmSeconds.size()) : cold.size();
        double[] totals = IntStream.range(0, count)
                .mapToDouble(i -> total(cold.get(i % cold.size()), warmSeconds.get(i % warmSeconds.size()), operations))
                .toArray();
        return Timing.ofSamples(StatUtils.geometricMean(totals), totals, Timing.Evidence.FORKS);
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
