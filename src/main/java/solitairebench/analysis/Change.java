package solitairebench.analysis;

import solitairebench.results.Result;

/**
 * The verdict on one cell.
 *
 * @param estimate the new time over the old
 * @param detectable the smallest slowdown, as a share, that would have been called one
 * @param why what made it fail or weakens its verdict; otherwise empty
 */
public record Change(Pair pair, Verdict verdict, Gap gap, Estimate estimate, double detectable, String why) {
    private static final Estimate UNKNOWN = new Estimate(Double.NaN, Double.NaN, 0, 1, 0);

    /** Why a cell has no two times, if it has not. */
    public enum Gap {
        NONE,
        /** The cell should have been measured on both sides. */
        MISSING,
        /** One side's own record shows that it never asked for it. */
        NOT_ASKED,
        /** The old side has no trace of it. */
        ADDED
    }

    static Change withoutRatio(Pair pair, Verdict verdict, Gap gap, String why) {
        return new Change(pair, verdict, gap, UNKNOWN, Double.NaN, why);
    }

    public Result subject() {
        return pair.subject();
    }

    public boolean isCompared() {
        return gap == Gap.NONE;
    }

    public Ratio ratio() {
        return estimate.ratio();
    }

    /** The ratio is below this 19 times in 20. A build is cleared only if every cell is, so no bound needs widening. */
    public double atMost() {
        return estimate.bounds(Estimate.ALPHA).high();
    }
}
