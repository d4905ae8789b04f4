package solitairebench.analysis;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import solitairebench.results.CellInfo;
import solitairebench.results.Metric;
import solitairebench.results.Result;
import solitairebench.results.RunCell;
import solitairebench.results.Vocabulary;

/**
 * A time with its uncertainty, which is kept on the log scale because noise multiplies.
 *
 * @param logError the standard error of the logarithm; NaN if unknown
 * @param degrees the degrees of freedom of that error
 * @param rounding as in {@link Result}
 * @param rounds what it can be paired by, if anything
 */
public record Timing(
        double seconds,
        double logError,
        double degrees,
        Evidence evidence,
        double rounding,
        @Nullable Rounds rounds) {
    static final Timing ABSENT = new Timing(Double.NaN, Double.NaN, 0, Evidence.NONE, 0, null);

    /** The tail that JMH's 99.9% error leaves on each side. */
    private static final double JMH_TAIL = 0.0005;

    /** What the error rests on, strongest first. */
    public enum Evidence {
        PAIRED,
        FORKS,
        ONE_FORK,
        SUMMARY,
        NONE
    }

    public static Timing of(Result result) {
        RunCell own = result.own();
        if (isPaired(result) && own != null) {
            var rounds = Rounds.of(result.file(), own);
            return ofSamples(Math.exp(StatUtils.mean(rounds.values())), forkSeconds(result), Evidence.PAIRED)
                    .pairedBy(rounds);
        }
        Metric metric = result.primary();
        double seconds = Vocabulary.secondsPerOperation(metric.score(), metric.unit());
        if (result.forks().size() > 1) {
            return ofSamples(seconds, forkSeconds(result), Evidence.FORKS);
        }
        if (result.forks().size() == 1 && result.forks().get(0).size() > 1) {
            return ofSamples(seconds, iterationSeconds(result).get(0), Evidence.ONE_FORK);
        }
        // Without a count, JMH's fewest samples that have an error give the safest degrees of freedom.
        double degrees = result.samples() > 1 ? result.samples() - 1 : 2;
        double quantile = StudentT.quantile(JMH_TAIL, result.samples() > 1 ? degrees : Double.MAX_VALUE);
        return checked(
                seconds,
                Math.abs(metric.error()) / quantile / metric.score(),
                degrees,
                Evidence.SUMMARY,
                result.rounding());
    }

    private static boolean isPaired(Result result) {
        return result.own() != null
                && result.own().run().paired()
                && !result.own().cell().forks().isEmpty();
    }

    static Timing ofSamples(double seconds, double[] samples, Evidence evidence) {
        double[] logs = Arrays.stream(samples).map(Math::log).toArray();
        return checked(seconds, standardError(logs), logs.length - 1, evidence, 0);
    }

    static double standardError(double[] values) {
        return values.length < 2 ? Double.NaN : Math.sqrt(StatUtils.variance(values) / values.length);
    }

    Timing pairedBy(Rounds pairs) {
        return new Timing(seconds, logError, degrees, evidence, rounding, pairs);
    }

    private static Timing checked(double seconds, double logError, double degrees, Evidence evidence, double rounding) {
        // A score that was rounded to zero says nothing about time.
        if (!(seconds > 0 && Double.isFinite(seconds))) {
            return ABSENT;
        }
        return Double.isFinite(logError)
                ? new Timing(seconds, logError, degrees, evidence, rounding, null)
                : new Timing(seconds, Double.NaN, 0, Evidence.NONE, rounding, null);
    }

    /** The mean of each fork, as seconds per operation. */
    public static double[] forkSeconds(Result result) {
        if (isPaired(result) && result.own() != null) {
            return result.own().cell().forks().stream()
                    .mapToDouble(CellInfo.Fork::seconds)
                    .toArray();
        }
        return result.forks().stream()
                .mapToDouble(fork -> fork.stream().mapToDouble(score -> score).sum() / fork.size())
                .map(score ->
                        Vocabulary.secondsPerOperation(score, result.primary().unit()))
                .toArray();
    }

    static List<double[]> iterationSeconds(Result result) {
        return result.forks().stream()
                .map(fork -> fork.stream()
                        .mapToDouble(score -> Vocabulary.secondsPerOperation(
                                score, result.primary().unit()))
                        .toArray())
                .toList();
    }

    public boolean isKnown() {
        return !Double.isNaN(seconds);
    }

    public boolean hasError() {
        return evidence != Evidence.NONE;
    }

    /** The 95% interval runs from the time divided by this to the time multiplied by it. NaN without an error. */
    public double spread() {
        return hasError()
                ? Math.exp(Math.max(rounding, StudentT.quantile(Ratio.ALPHA / 2, degrees) * logError))
                : Double.NaN;
    }
}
