package solitairebench.analysis;

import java.util.Comparator;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import solitairebench.results.Result;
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
        return cold.stream()
                .min(Comparator.comparingLong(
                        curve -> curve.get(curve.size() - 1).operations()))
                .orElse(List.of())
                .stream()
                .map(point -> new RunInfo.ColdPoint(
                        point.operations(), StatUtils.geometricMean(totals(cold, 0, point.operations()))))
                .toList();
    }

    /** The time to the first answer; NaN if unknown. */
    public static double firstSeconds(Result result) {
        return result.facts().cell().cold().isEmpty()
                ? Double.NaN
                : StatUtils.geometricMean(totals(result.facts().cell().cold(), 0, 1));
    }

    double seconds(long operations) {
        return StatUtils.geometricMean(totals(cold, warm.seconds(), operations));
    }

    /** The uncertainty is that of the larger part: the cold starts, or the warm operations that follow them. */
    Ratio over(CostCurve other, long operations) {
        if (isMostlyWarm(operations) && other.isMostlyWarm(operations)) {
            Ratio pace = Ratio.of(warm, other.warm);
            double value = seconds(operations) / other.seconds(operations);
            return new Ratio(value, value * pace.low() / pace.value(), value * pace.high() / pace.value());
        }
        return Ratio.of(total(operations), other.total(operations));
    }

    private boolean isMostlyWarm(long operations) {
        return StatUtils.geometricMean(totals(cold, 0, operations)) < seconds(operations) / 2;
    }

    private Timing total(long operations) {
        SampleVariance variation = SampleVariance.of(Timings.logs(totals(cold, warm.seconds(), operations)));
        return isMostlyWarm(operations)
                ? Timing.of(seconds(operations), warm.logError(), warm.degrees(), warm.evidence(), warm.rounding())
                : Timing.of(seconds(operations), variation, cold.size(), Timing.Evidence.FORKS);
    }

    boolean isExtrapolated(long operations) {
        return cold.stream().anyMatch(curve -> curve.get(curve.size() - 1).operations() < operations);
    }

    private static double[] totals(List<List<RunInfo.ColdPoint>> cold, double warm, long operations) {
        return cold.stream()
                .mapToDouble(curve -> total(curve, warm, operations))
                .toArray();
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
