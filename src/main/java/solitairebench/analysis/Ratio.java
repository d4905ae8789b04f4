package solitairebench.analysis;

/** One time over another, so that above 1 is slower. The bounds are NaN where no error is known. */
public record Ratio(double value, double low, double high) {
    public static final Ratio UNKNOWN = new Ratio(Double.NaN, Double.NaN, Double.NaN);

    /** Two times tie only if they are surely within this factor. */
    public static final double CLOSE = 1.1;

    public static Ratio of(Timing timing, Timing baseline) {
        return Estimate.of(timing, baseline).ratio();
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

    public Ratio inverse() {
        return new Ratio(1 / value, 1 / high, 1 / low);
    }

    /** This over a ratio that was measured apart from it. */
    public Ratio over(Ratio other) {
        double quotient = value / other.value;
        double spread = Math.exp(Math.hypot(Math.log(high / value), Math.log(other.high / other.value)));
        return new Ratio(quotient, quotient / spread, quotient * spread);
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
