package solitairebench.analysis;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.TDistribution;

/** Quantiles of Student's t, remembered because a large file asks for the same few a million times. */
final class StudentT {
    private record QuantileKey(double tail, double degrees) {}

    private static final double NEARLY_NORMAL = 2000;
    private static final Map<QuantileKey, Double> QUANTILES = new ConcurrentHashMap<>();

    private StudentT() {}

    /** The value that is exceeded with probability {@code tail}. Degrees are rounded down, which widens slightly. */
    static double quantile(double tail, double degrees) {
        double rounded = degrees < 30 ? Math.floor(degrees * 20 + 1e-9) / 20 : Math.floor(degrees);
        return QUANTILES.computeIfAbsent(
                new QuantileKey(tail, Math.min(NEARLY_NORMAL, Math.max(1, rounded))),
                key -> new TDistribution(null, key.degrees).inverseCumulativeProbability(1 - key.tail));
    }
}
