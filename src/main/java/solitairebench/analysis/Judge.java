package solitairebench.analysis;

import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Gives the verdict on a cell that has a time on both sides.
 *
 * @param threshold the smallest change that matters, as a share
 * @param cells how many are judged together
 */
record Judge(double threshold, long cells) {
    /** Where no error is known, only so large a factor is surely no noise. */
    private static final double GROSS = 2;

    Change of(Pair pair) {
        Timing old = pair.before().timing();
        Timing recent = pair.after().timing();
        Estimate estimate = Estimate.of(recent, old);
        // Bonferroni: the chance of any false alarm stays at 5%, however many cells there are.
        Ratio widened = estimate.bounds(Estimate.ALPHA / 2 / cells);
        Verdict verdict = widened.hasInterval() ? byInterval(estimate, widened) : byScores(pair);
        var why = new StringJoiner("; ");
        if (Stream.of(old, recent).anyMatch(timing -> timing.evidence() == Timing.Evidence.TWO_FORKS)) {
            why.add("two forks are too few");
        }
        if (verdict == Verdict.INCONCLUSIVE) {
            why.add(whyInconclusive(estimate, widened));
        } else if (verdict == Verdict.UNTESTED) {
            why.add("no error is known; to test it, measure both sides with three forks or more (-f 3)");
        } else if (!widened.hasInterval()) {
            why.add("no error is known, but the times are more than a factor of 2 apart");
        }
        return new Change(
                pair, verdict, Change.Gap.NONE, estimate, widened.high() / widened.value() - 1, why.toString());
    }

    private Verdict byInterval(Estimate estimate, Ratio widened) {
        double limit = 1 + threshold;
        Ratio oneSided = estimate.bounds(Estimate.ALPHA);
        if (widened.isSlower() && estimate.value() > limit) {
            return Verdict.SLOWER;
        }
        if (widened.isFaster() && estimate.value() < 1 / limit) {
            return Verdict.FASTER;
        }
        if (oneSided.high() > limit) {
            return Verdict.INCONCLUSIVE;
        }
        return oneSided.low() >= 1 / limit ? Verdict.UNCHANGED : Verdict.NO_SLOWER;
    }

    private Verdict byScores(Pair pair) {
        double[] old = pair.before().range();
        double[] recent = pair.after().range();
        double limit = Math.max(GROSS, 1 + threshold);
        if (recent[0] > (1 + threshold) * old[1]) {
            return recent[0] > limit * old[1] ? Verdict.SLOWER : Verdict.UNTESTED;
        }
        return old[0] > limit * recent[1] ? Verdict.FASTER : Verdict.INCONCLUSIVE;
    }

    private String whyInconclusive(Estimate estimate, Ratio widened) {
        if (Double.isNaN(estimate.value()) || estimate.rounding() > Math.max(0.01, threshold / 2)) {
            return "too few digits; use a smaller unit (-tu) or JSON";
        }
        if (!widened.hasInterval()) {
            return "no error is known";
        }
        if (widened.isSlower()) {
            return "a real change, perhaps within the threshold";
        }
        return estimate.ratio().isSlower()
                ? "it looks slower, but among " + Words.count(cells, "cell") + " one may by chance"
                : "could have seen " + Words.percent(widened.high() / widened.value() - 1);
    }
}
