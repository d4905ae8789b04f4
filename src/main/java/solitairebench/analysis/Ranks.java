package solitairebench.analysis;

import java.util.Arrays;
import java.util.List;

/**
 * A rank is 1 plus the number of rivals that are significantly faster, so what cannot be told apart ties. Where no
 * error is known, a lower score counts as faster.
 */
final class Ranks {
    /** Testing every pair is quadratic. A larger group is ranked by whether intervals overlap, which ties more. */
    static final int LARGEST_PAIRWISE = 100;

    private Ranks() {}

    static int[] of(List<Timing> timings) {
        double[] upperBounds = timings.stream()
                .filter(Timing::isKnown)
                .mapToDouble(timing -> timing.seconds() * spread(timing))
                .sorted()
                .toArray();
        return timings.stream()
                .mapToInt(timing -> {
                    if (!timing.isKnown()) {
                        return 0;
                    }
                    return 1
                            + (timings.size() <= LARGEST_PAIRWISE
                                    ? fasterRivals(timing, timings)
                                    : countBelow(upperBounds, timing.seconds() / spread(timing)));
                })
                .toArray();
    }

    private static int fasterRivals(Timing timing, List<Timing> rivals) {
        return (int) rivals.stream()
                .filter(rival -> rival.seconds() < timing.seconds() && isApart(Estimate.of(timing, rival)))
                .count();
    }

    private static boolean isApart(Estimate estimate) {
        Ratio ratio = estimate.ratio();
        return ratio.hasInterval() ? ratio.isSlower() : Math.log(estimate.value()) > estimate.rounding();
    }

    private static double spread(Timing timing) {
        return timing.hasError() ? timing.spread() : 1;
    }

    private static int countBelow(double[] sorted, double limit) {
        // The search gives the place just below the limit, or its complement.
        return Math.abs(Arrays.binarySearch(sorted, Math.nextDown(limit)) + 1);
    }
}
