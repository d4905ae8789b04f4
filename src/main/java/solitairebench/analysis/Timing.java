package solitairebench.analysis;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import solitairebench.results.Metric;
import solitairebench.results.Result;
import solitairebench.results.Vocabulary;

/**
 * A time with its uncertainty, which is kept on the log scale because noise multiplies.
 *
 * @param logError the standard error of the logarithm; NaN if unknown
 * @param degrees the degrees of freedom of that error
 */
public record Timing(double seconds, double logError, double degrees, Evidence evidence) {
    /** The tail that JMH's 99.9% error leaves on each side. */
    private static final double JMH_TAIL = 0.0005;

    /** What the error rests on, strongest first. */
    public enum Evidence {
        FORKS,
        ONE_FORK,
        SUMMARY,
        NONE
    }

    public static Timing of(Result result) {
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
        return checked(seconds, Math.abs(metric.error()) / quantile / metric.score(), degrees, Evidence.SUMMARY);
    }

    static Timing ofSamples(double seconds, double[] samples, Evidence evidence) {
        double[] logs = Arrays.stream(samples).map(Math::log).toArray();
        double error = logs.length < 2 ? Double.NaN : Math.sqrt(StatUtils.variance(logs) / logs.length);
        return checked(seconds, error, logs.length - 1, evidence);
    }

    private static Timing checked(double seconds, double logError, double degrees, Evidence evidence) {
        return Double.isFinite(logError) && isUsable(seconds)
                ? new Timing(seconds, logError, degrees, evidence)
                : new Timing(isUsable(seconds) ? seconds : Double.NaN, Double.NaN, 0, Evidence.NONE);
    }

    /** A score that six decimals rounded to zero says nothing about time. */
    private static boolean isUsable(double seconds) {
        return seconds > 0 && Double.isFinite(seconds);
    }

    /** The mean of each fork, as seconds per operation. */
    static double[] forkSeconds(Result result) {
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
        return hasError() ? Math.exp(StudentT.quantile(Ratio.ALPHA / 2, degrees) * logError) : Double.NaN;
    }
}
