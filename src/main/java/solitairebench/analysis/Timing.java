package solitairebench.analysis;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Result;

/**
 * A time with its uncertainty, which is kept on the log scale because noise multiplies.
 *
 * @param logError the standard error of the logarithm; NaN if unknown
 * @param degrees the degrees of freedom of that error
 * @param rounding as in {@link Result.Score}
 * @param rounds what it can be paired by, if anything
 */
public record Timing(
        double seconds,
        double logError,
        double degrees,
        Evidence evidence,
        double rounding,
        PairedRun.@Nullable Rounds rounds,
        Sampling sampling) {
    static final Timing ABSENT = new Timing(Double.NaN, Double.NaN, 0, Evidence.NONE, 0, null, Sampling.NONE);

    /** What the error rests on, strongest first. */
    public enum Evidence {
        PAIRED("intervals come from rounds in which the rivals took turns."),
        FORKS("intervals come from the means of their forks, the JVMs that JMH starts."),
        TWO_FORKS("two forks are too few, so intervals borrow from how the file's other forks scatter."),
        ONE_FORK(
                "one fork, so intervals come from its iterations. That is weaker evidence, blind to differences between JVM starts."),
        SUMMARY(
                "a table has no raw data, so intervals come from JMH's own error. That is weaker evidence, and often too narrow."),
        DIGITS("only a power of ten was printed, so the interval is the range that it stands for."),
        NONE("no error is known, so there is no interval and no difference is tested.");

        private final String meaning;

        Evidence(String meaning) {
            this.meaning = meaning;
        }

        /** A sentence for each kind among these. */
        static List<String> notes(Stream<Evidence> kinds) {
            return kinds
                    .collect(Collectors.groupingBy(kind -> kind, TreeMap::new, Collectors.counting()))
                    .entrySet()
                    .stream()
                    .map(kind -> Words.count(kind.getValue(), "result") + ": " + kind.getKey().meaning)
                    .toList();
        }
    }

    static Timing of(double seconds, SampleVariance variation, int count, Evidence evidence) {
        return of(seconds, variation.errorOfMean(count, 0), variation.degrees(), evidence, 0);
    }

    static Timing of(double seconds, double logError, double degrees, Evidence evidence, double rounding) {
        // A score that was rounded to zero says nothing about time.
        if (!(seconds > 0 && Double.isFinite(seconds))) {
            return ABSENT;
        }
        return Double.isFinite(logError)
                ? new Timing(seconds, logError, degrees, evidence, rounding, null, Sampling.NONE)
                : new Timing(seconds, Double.NaN, 0, Evidence.NONE, rounding, null, Sampling.NONE);
    }

    Timing pairedBy(PairedRun.Rounds pairs) {
        return new Timing(seconds, logError, degrees, evidence, rounding, pairs, sampling);
    }

    Timing sampledBy(Sampling inputs) {
        return new Timing(seconds, logError, degrees, evidence, rounding, rounds, inputs);
    }

    public boolean isKnown() {
        return !Double.isNaN(seconds);
    }

    public boolean hasError() {
        return evidence != Evidence.NONE;
    }

    /** The 95% interval runs from the time divided by this to the time multiplied by it. NaN without an error. */
    public double spread() {
        return hasError() ? sampling.widened(Estimate.alone(this)).ratio().high() / seconds : Double.NaN;
    }
}
