package solitairebench.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.OneWayAnova;
import org.apache.commons.math3.stat.inference.TTest;
import solitairebench.results.CellInfo;
import solitairebench.results.Result;

/** Signs that a result should not be trusted. */
final class Diagnostics {
    private static final double NOISY_VARIATION = 0.10;
    private static final double NOISY_PAIRS = 0.15;
    private static final double COARSE_DIGITS = 0.05;
    private static final double WARM_UP_GAIN = 1.05;
    private static final double FORK_RANGE = 1.10;
    /** No machine's drift explains so much, so it needs no test and no rival. */
    private static final double GROSS_FORK_RANGE = 3;

    /** A time is marked if the upper end of its own interval is this many times the lower end. */
    private static final double WIDE_INTERVAL = 3;

    private static final double SIGNIFICANCE = 0.01;

    private Diagnostics() {}

    static List<Mark> of(Result result, Timing timing, boolean hasRivals) {
        if (!timing.isKnown()) {
            return List.of(
                    result.score().primary().score() == 0
                            ? new Mark(Mark.Kind.ROUNDED, "to 0")
                            : new Mark(Mark.Kind.NO_SCORE, ""));
        }
        List<Mark> marks = new ArrayList<>();
        double[] forks = Timings.forkSeconds(result);
        double range = forks.length < 2 ? 1 : StatUtils.max(forks) / StatUtils.min(forks);
        if (range >= GROSS_FORK_RANGE) {
            marks.add(new Mark(Mark.Kind.FORKS_DISAGREE, "by " + Words.number(range) + " times"));
        } else if (result.score().isRough()) {
            marks.add(new Mark(Mark.Kind.ROUNDED, "to a power of 10"));
        } else if (!timing.hasError()) {
            marks.addAll(hasRivals ? List.of(new Mark(Mark.Kind.UNTESTED, "")) : List.of());
        } else if (timing.rounds() != null) {
            marks.addAll(ofPaired(timing.rounds(), result.facts().cell().forks()));
        } else if (timing.rounding() > COARSE_DIGITS) {
            marks.add(new Mark(Mark.Kind.ROUNDED, ""));
        } else {
            List<double[]> logs = Timings.iterationLogs(result).stream()
                    .filter(fork -> Arrays.stream(fork).allMatch(Double::isFinite))
                    .toList();
            // JMH prints no error below its last digit, so such an error says only that the noise is no greater.
            boolean errorIsBound = result.score().primary().error()
                    <= 1.001 * (result.score().most() - result.score().least());
            Stream.of(noise(timing, forks.length).filter(noisy -> !errorIsBound), warmUp(logs), disagreement(logs))
                    .forEach(mark -> mark.ifPresent(marks::add));
        }
        if (!result.score().isRough() && result.isPerOperation() && Math.pow(timing.spread(), 2) >= WIDE_INTERVAL) {
            marks.add(new Mark(
                    Mark.Kind.WIDE_INTERVAL,
                    Words.time(timing.seconds() / timing.spread()) + " to "
                            + Words.time(timing.seconds() * timing.spread())));
        }
        marks.addAll(Mark.ofChecks(result));
        return marks;
    }

    /** Turns cancel the machine's changes of speed, so only what is left in the ratios counts as noise. */
    private static List<Mark> ofPaired(PairedRun.Rounds rounds, List<CellInfo.Fork> forks) {
        List<Mark> marks = new ArrayList<>();
        double variation = Math.sqrt(StatUtils.variance(rounds.steadied()));
        if (variation > NOISY_PAIRS) {
            marks.add(new Mark(Mark.Kind.NOISY, "±" + Words.percent(variation)));
        }
        if (2 * forks.stream().filter(fork -> !fork.settled()).count() > forks.size()) {
            marks.add(new Mark(Mark.Kind.UNFINISHED_WARM_UP, ""));
        }
        return marks;
    }

    /** Few forks widen an interval without any noise, so the values must scatter as well. */
    private static Optional<Mark> noise(Timing timing, int forks) {
        double variation = timing.logError() * Math.sqrt(forks > 1 ? forks : timing.degrees() + 1);
        return variation > NOISY_VARIATION && timing.spread() > 1 + NOISY_VARIATION / 2
                ? Optional.of(new Mark(Mark.Kind.NOISY, "±" + Words.percent(variation)))
                : Optional.empty();
    }

    private static Optional<Mark> warmUp(List<double[]> forks) {
        List<Double> early = new ArrayList<>();
        List<Double> late = new ArrayList<>();
        for (double[] fork : forks) {
            int half = fork.length / 2;
            double mean = StatUtils.mean(fork);
            for (int i = 0; i < half; i++) {
                early.add(fork[i] - mean);
                late.add(fork[fork.length - 1 - i] - mean);
            }
        }
        if (early.size() < 2) {
            return Optional.empty();
        }
        double[] before = early.stream().mapToDouble(log -> log).toArray();
        double[] after = late.stream().mapToDouble(log -> log).toArray();
        double gain = Math.exp(StatUtils.mean(before) - StatUtils.mean(after));
        boolean steady = StatUtils.min(before) > StatUtils.max(after) && before.length > 2;
        return gain > WARM_UP_GAIN && (steady || new TTest().tTest(before, after) < 5 * SIGNIFICANCE)
                ? Optional.of(new Mark(Mark.Kind.UNFINISHED_WARM_UP, Words.percent(gain - 1) + " gained since"))
                : Optional.empty();
    }

    private static Optional<Mark> disagreement(List<double[]> forks) {
        if (forks.size() < 2 || forks.stream().anyMatch(fork -> fork.length < 2)) {
            return Optional.empty();
        }
        DoubleSummaryStatistics means =
                forks.stream().mapToDouble(StatUtils::mean).summaryStatistics();
        double range = Math.exp(means.getMax() - means.getMin());
        if (range <= FORK_RANGE) {
            return Optional.empty();
        }
        boolean noScatter = forks.stream().allMatch(fork -> StatUtils.variance(fork) < 1e-12);
        return noScatter || new OneWayAnova().anovaPValue(forks) < SIGNIFICANCE
                ? Optional.of(new Mark(Mark.Kind.FORKS_DISAGREE, "by " + Words.percent(range - 1)))
                : Optional.empty();
    }
}
