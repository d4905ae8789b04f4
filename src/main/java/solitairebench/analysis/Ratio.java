package solitairebench.analysis;

/** One time over another, so that above 1 is slower. The bounds are NaN where either has no error. */
public record Ratio(double value, double low, double high) {
    static final double ALPHA = 0.05;

    public static Ratio of(Timing timing, Timing baseline) {
        return of(timing, baseline, ALPHA);
    }

    /** Welch's t interval on the logarithms, which misses the truth with probability {@code alpha}. */
    static Ratio of(Timing timing, Timing baseline, double alpha) {
        double value = timing.seconds() / baseline.seconds();
        if (!timing.hasError() || !baseline.hasError()) {
            return new Ratio(value, Double.NaN, Double.NaN);
        }
        double first = timing.logError() * timing.logError();
        double second = baseline.logError() * baseline.logError();
        double variance = first + second;
        if (variance == 0) {
            return new Ratio(value, value, value);
        }
        double degrees =
                variance * variance / (first * first / timing.degrees() + second * second / baseline.degrees());
        double factor = Math.exp(StudentT.quantile(alpha / 2, degrees) * Math.sqrt(variance));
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

    public boolean isSlower() {
        return low > 1;
    }

    public boolean isFaster() {
        return high < 1;
    }
}
