package solitairebench.analysis;

import org.apache.commons.math3.stat.StatUtils;

/**
 * One time over another, with its uncertainty on the log scale, from which any interval follows.
 *
 * @param error the standard error of the logarithm; NaN if unknown
 * @param floor the part of that error which no number of rounds removes
 * @param rounding the logarithm of the factor by which printed digits may be off
 */
public record Estimate(double value, double error, double floor, double degrees, double rounding) {
    /** The chance that a 95% interval misses. */
    static final double ALPHA = 0.05;

    /**
     * Other programs slow unlike strategies unequally, in spells that outlast a run, and no number of rounds averages
     * that out. This share of the variance between rounds is taken to be of that kind.
     */
    private static final double LASTING_SHARE = 0.25;

    public static Estimate of(Timing timing, Timing baseline) {
        return timing.sampling().widened(onTheseInputs(timing, baseline), baseline.sampling());
    }

    private static Estimate onTheseInputs(Timing timing, Timing baseline) {
        double value = timing.seconds() / baseline.seconds();
        PairedRun.Rounds mine = timing.rounds();
        PairedRun.Rounds theirs = baseline.rounds();
        if (mine != null
                && theirs != null
                && mine.run().equals(theirs.run())
                && mine.workload().equals(theirs.workload())) {
            return paired(mine, theirs, value);
        }
        return alone(timing).over(alone(baseline));
    }

    static Estimate alone(Timing timing) {
        return new Estimate(timing.seconds(), timing.logError(), 0, timing.degrees(), timing.rounding());
    }

    private static Estimate paired(PairedRun.Rounds mine, PairedRun.Rounds theirs, double quotient) {
        double[] pairs = mine.over(theirs);
        double lasting = mine.isSameStrategy(theirs) ? 0 : LASTING_SHARE;
        if (pairs.length == Math.min(mine.logs().size(), theirs.logs().size())) {
            SampleVariance variation = mine.run().scatterOf(SampleVariance.of(pairs), mine, theirs);
            Estimate shared = ofMean(quotient, variation, pairs.length, lasting);
            // The ratio is that of the two times, so that a table adds up. Where one ran in more rounds, the
            // shared rounds alone give a slightly different one, which the interval is widened to hold.
            double gap = Math.abs(StatUtils.mean(pairs) - Math.log(quotient));
            return new Estimate(quotient, Math.max(shared.error, gap / 2 - 1e-12), shared.floor, shared.degrees, 0);
        }
        // The two cells ran in different heats, so each is known only against the rival that was in all. Half of each
        // scatter is that rival's, whose lasting share cancels.
        SampleVariance first = mine.run().scatterOf(SampleVariance.of(mine.steadied()), mine, theirs);
        SampleVariance second = mine.run().scatterOf(SampleVariance.of(theirs.steadied()), mine, theirs);
        return ofMean(quotient, first, mine.logs().size(), lasting / 2)
                .over(ofMean(1, second, theirs.logs().size(), lasting / 2));
    }

    private static Estimate ofMean(double value, SampleVariance variation, int count, double lasting) {
        return new Estimate(
                value,
                variation.errorOfMean(count, lasting),
                Math.sqrt(variation.variance() * lasting),
                variation.degrees(),
                0);
    }

    /** The quotient of two that were measured apart, by Welch's method. */
    public Estimate over(Estimate other) {
        double first = error * error;
        double second = other.error * other.error;
        double variance = first + second;
        return new Estimate(
                value / other.value,
                Math.sqrt(variance),
                Math.hypot(floor, other.floor),
                variance > 0 ? variance * variance / (first * first / degrees + second * second / other.degrees) : 1,
                rounding + other.rounding);
    }

    /** The 95% interval. */
    public Ratio ratio() {
        return bounds(ALPHA / 2);
    }

    /** How many times the rounds or forks would bring the error down to this. Infinite if no number would. */
    public double evidenceFor(double wantedError) {
        return wantedError > floor
                ? (error * error - floor * floor) / (wantedError * wantedError - floor * floor)
                : Double.POSITIVE_INFINITY;
    }

    /** Bounds that the truth passes with probability {@code tail} each. */
    Ratio bounds(double tail) {
        double factor = Math.exp(Math.max(rounding, StudentT.quantile(tail, degrees) * error));
        return new Ratio(value, value / factor, value * factor);
    }
}
