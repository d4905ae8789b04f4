package solitairebench.analysis;

import org.apache.commons.math3.stat.StatUtils;

/** One time over another, so that above 1 is slower. The bounds are NaN where either has no error. */
public record Ratio(double value, double low, double high) {
    static final double ALPHA = 0.05;

    public static Ratio of(Timing timing, Timing baseline) {
        return of(timing, baseline, ALPHA);
    }

    /** A t interval on the logarithms, which misses the truth with probability {@code alpha}. */
    static Ratio of(Timing timing, Timing baseline, double alpha) {
        double value = timing.seconds() / baseline.seconds();
        if (!timing.hasError() || !baseline.hasError()) {
            return new Ratio(value, Double.NaN, Double.NaN);
        }
        Rounds mine = timing.rounds();
        Rounds theirs = baseline.rounds();
        if (mine != null && theirs != null && mine.contest().equals(theirs.contest())) {
            return paired(mine, theirs, value, alpha);
        }
        double halfWidth = welch(timing.logError(), timing.degrees(), baseline.logError(), baseline.degrees(), alpha);
        return around(value, Math.max(halfWidth, timing.rounding() + baseline.rounding()));
    }

    private static Ratio paired(Rounds mine, Rounds theirs, double quotient, double alpha) {
        double[] pairs = mine.over(theirs);
        int myCount = mine.logs().size();
        int theirCount = theirs.logs().size();
        Scatter usual = mine.usual().orIfWider(theirs.usual());
        if (pairs.length == Math.min(myCount, theirCount)) {
            Scatter scatter = Scatter.of(pairs).borrowingFrom(usual);
            return around(
                    Math.exp(StatUtils.mean(pairs)),
                    StudentT.quantile(alpha / 2, scatter.degrees()) * scatter.errorOfMean(pairs.length));
        }
        // They ran in different heats, so each is known only against the anchor.
        Scatter first = Scatter.of(mine.values()).borrowingFrom(usual);
        Scatter second = Scatter.of(theirs.values()).borrowingFrom(usual);
        return around(
                quotient,
                welch(
                        first.errorOfMean(myCount),
                        first.degrees(),
                        second.errorOfMean(theirCount),
                        second.degrees(),
                        alpha));
    }

    private static double welch(double error, double degrees, double otherError, double otherDegrees, double alpha) {
        double first = error * error;
        double second = otherError * otherError;
        double variance = first + second;
        if (variance == 0) {
            return 0;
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
}
