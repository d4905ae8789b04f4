package solitairebench.analysis;

import org.apache.commons.math3.stat.StatUtils;

/** One time over another, so that above 1 is slower. The bounds are NaN where no error is known. */
public record Ratio(double value, double low, double high) {
    static final double ALPHA = 0.05;
    static final Ratio UNKNOWN = new Ratio(Double.NaN, Double.NaN, Double.NaN);

    /** Two times tie only if they are surely within this factor. */
    private static final double CLOSE = 1.1;

    /**
     * Other programs slow unlike strategies unequally, in spells that outlast a run, and no number of rounds averages
     * that out. Whole runs agree 19 times in 20 if it is given this share of the variance between rounds.
     */
    private static final double LASTING_SHARE = 0.25;

    public static Ratio of(Timing timing, Timing baseline) {
        return of(timing, baseline, ALPHA);
    }

    /** A t interval on the logarithms, which misses the truth with probability {@code alpha}. */
    static Ratio of(Timing timing, Timing baseline, double alpha) {
        double value = timing.seconds() / baseline.seconds();
        PairedRun.Rounds mine = timing.rounds();
        PairedRun.Rounds theirs = baseline.rounds();
        if (mine != null
                && theirs != null
                && mine.run().equals(theirs.run())
                && mine.workload().equals(theirs.workload())) {
            return paired(mine, theirs, value, alpha);
        }
        double halfWidth = welch(timing.logError(), timing.degrees(), baseline.logError(), baseline.degrees(), alpha);
        return around(value, Math.max(halfWidth, timing.rounding() + baseline.rounding()));
    }

    private static Ratio paired(PairedRun.Rounds mine, PairedRun.Rounds theirs, double quotient, double alpha) {
        double[] pairs = mine.over(theirs);
        double lasting = mine.isSameStrategy(theirs) ? 0 : LASTING_SHARE;
        if (pairs.length == Math.min(mine.logs().size(), theirs.logs().size())) {
            Scatter scatter = mine.run().scatterOf(Scatter.of(pairs), mine, theirs);
            return around(
                    Math.exp(StatUtils.mean(pairs)),
                    StudentT.quantile(alpha / 2, scatter.degrees()) * scatter.errorOfMean(pairs.length, lasting));
        }
        // They ran in different heats, so each is known only against the rival that was in all. Half of each
        // scatter is that rival's, whose lasting share cancels.
        Scatter first = mine.run().scatterOf(Scatter.of(mine.steadied()), mine, theirs);
        Scatter second = mine.run().scatterOf(Scatter.of(theirs.steadied()), mine, theirs);
        return around(
                quotient,
                welch(
                        first.errorOfMean(mine.logs().size(), lasting / 2),
                        first.degrees(),
                        second.errorOfMean(theirs.logs().size(), lasting / 2),
                        second.degrees(),
                        alpha));
    }

    private static double welch(double error, double degrees, double otherError, double otherDegrees, double alpha) {
        double first = error * error;
        double second = otherError * otherError;
        double variance = first + second;
        if (!(variance > 0)) {
            return variance;
        }
        return StudentT.quantile(
                        alpha / 2, variance * variance / (first * first / degrees + second * second / otherDegrees))
                * Math.sqrt(variance);
    }

    private static Ratio around(double value, double logHalfWidth) {
        double factor = Math.exp(logHalfWidth);
        return new Ratio(value, value / factor, value * factor);
    }

    /** A baseline against itself, which has no uncertainty. */
    static Ratio unity(Timing timing) {
        double bound = timing.hasError() ? 1 : Double.NaN;
        return new Ratio(timing.isKnown() ? 1 : Double.NaN, bound, bound);
    }

    public boolean hasInterval() {
        return !Double.isNaN(low);
    }

    /** Half the interval, as a share of the ratio. */
    public double halfWidth() {
        return (high - low) / 2 / value;
    }

    public boolean isSlower() {
        return low > 1;
    }

    public boolean isFaster() {
        return high < 1;
    }

    /** Neither is clearly faster, and they are known to be close. */
    public boolean isTie() {
        return low <= 1 && low >= 1 / CLOSE && high >= 1 && high <= CLOSE;
    }

    /** There is too little evidence for a winner, and for a tie. */
    public boolean isUndecided() {
        return !isSlower() && !isFaster() && !isTie();
    }
}
