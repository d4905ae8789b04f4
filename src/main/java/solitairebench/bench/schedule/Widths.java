package solitairebench.bench.schedule;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.record.Ledger;
import solitairebench.results.CellInfo;

/**
 * How wide the interval of new over old is so far, for each strategy on each workload. Only the scatter of the ratios
 * counts and never their mean, since measuring on because of a difference would raise false alarms.
 */
final class Widths {
    /** A few rounds say little of their scatter, so the usual one counts as so many more. */
    private static final int USUAL_WEIGHT = 1;

    private final Map<Object, double[]> logRatios = new HashMap<>();
    private final double usualVariance;

    Widths(Ledger ledger) {
        for (List<Cell> sides : Heat.grouped(ledger.live(), cell -> List.of(cell.team(), cell.jvm()))) {
            if (sides.size() == 2) {
                List<CellInfo.Fork> second = ledger.times(sides.get(1));
                double[] logs = ledger.times(sides.get(0)).stream()
                        .flatMap(fork -> second.stream()
                                .filter(other -> other.round() == fork.round() && other.heat() == fork.heat())
                                .map(other -> fork.seconds() / other.seconds()))
                        .mapToDouble(Math::log)
                        .toArray();
                logRatios.merge(
                        sides.get(0).team(), logs, (one, other) -> variance(one) > variance(other) ? one : other);
            }
        }
        usualVariance = logRatios.values().stream()
                .mapToDouble(Widths::variance)
                .average()
                .orElse(0);
    }

    /** In proportion to the interval of the cell's team. NaN for a cell that has only one side. */
    double of(Cell cell) {
        double[] logs = logRatios.get(cell.team());
        if (logs == null || logs.length < 2) {
            return logs == null ? Double.NaN : Double.POSITIVE_INFINITY;
        }
        int degrees = logs.length - 1;
        double variance = (degrees * variance(logs) + USUAL_WEIGHT * usualVariance) / (degrees + USUAL_WEIGHT);
        return new TDistribution(null, degrees + USUAL_WEIGHT).inverseCumulativeProbability(0.95)
                * Math.sqrt(variance / logs.length);
    }

    private static double variance(double[] logs) {
        return logs.length < 2 ? 0 : StatUtils.variance(logs);
    }
}
