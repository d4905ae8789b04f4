package solitairebench.analysis;

import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How much a logarithm varies from fork to fork.
 *
 * <p>Two or three forks say little about that: their t quantiles are 12.7 and 4.3, and their variance is often far too
 * small or too large by chance. So like measurements lend some of their evidence.
 *
 * @param degrees the degrees of freedom of the variance
 */
record SampleVariance(double variance, double degrees) {
    static final SampleVariance UNKNOWN = new SampleVariance(0, 0);

    /** Beyond this, more degrees narrow an interval little. */
    static final double ENOUGH = 9;

    /** Unlike measurements lend only up to this, or the noisiest would get intervals that miss. */
    static final double FEWEST = 4;

    static SampleVariance of(double[] logs) {
        return logs.length < 2 ? UNKNOWN : new SampleVariance(StatUtils.variance(logs), logs.length - 1);
    }

    static SampleVariance pooled(Stream<SampleVariance> parts) {
        return parts.reduce(UNKNOWN, SampleVariance::plus);
    }

    /** What is borrowed counts half, and only until there are {@code enough} degrees. */
    SampleVariance borrowing(SampleVariance others, double enough) {
        return plus(new SampleVariance(others.variance, Math.max(0, Math.min(enough - degrees, others.degrees / 2))));
    }

    /** The rest of a pool that this is a part of. */
    SampleVariance restOf(SampleVariance pool) {
        return new SampleVariance(pool.variance, pool.degrees - degrees);
    }

    /** The {@code lasting} share of the variance is common to all the values. NaN with less than one degree. */
    double errorOfMean(int count, double lasting) {
        return degrees < 1 ? Double.NaN : Math.sqrt(variance * (1.0 / count + lasting));
    }

    private SampleVariance plus(SampleVariance other) {
        double total = degrees + other.degrees;
        return total == 0
                ? UNKNOWN
                : new SampleVariance((variance * degrees + other.variance * other.degrees) / total, total);
    }
}
