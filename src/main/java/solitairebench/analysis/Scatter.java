package solitairebench.analysis;

import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import solitairebench.results.CellInfo;
import solitairebench.results.RunCell;
import solitairebench.results.RunInfo;

/**
 * How much the logarithm of a ratio varies from round to round.
 *
 * <p>Three rounds say little about that: their t quantile is 4.3, and their variance is often far too small or too
 * large by chance. The run's other ratios met the same machine, so they lend some of their evidence.
 *
 * @param degrees the degrees of freedom of the variance
 */
public record Scatter(double variance, double degrees) {
    static final Scatter UNKNOWN = new Scatter(0, 0);

    /** Ratios differ in how they scatter, so lending more would leave the noisiest with intervals that miss. */
    private static final double MOST_BORROWED = 4;

    /** With so many degrees of its own, a ratio gains next to nothing by borrowing. */
    private static final double ENOUGH = 9;

    static Scatter of(double[] logs) {
        return logs.length < 2 ? UNKNOWN : new Scatter(StatUtils.variance(logs), logs.length - 1);
    }

    /** That of the run's pairs of rivals. Those with a parallel strategy scatter more, and are a kind of their own. */
    static Scatter usualFor(RunCell own) {
        Scatter usual = UNKNOWN;
        for (RunInfo.WorkloadInfo workload : own.run().workloads()) {
            List<CellInfo> cells = own.run().cellsOf(workload).stream()
                    .filter(cell -> !cell.forks().isEmpty())
                    .toList();
            List<Rounds> rounds = cells.stream().map(Rounds::asMeasured).toList();
            for (int a = 0; a < cells.size(); a++) {
                for (int b = 0; b < a; b++) {
                    if ((isParallel(cells.get(a)) || isParallel(cells.get(b))) == isParallel(own.cell())) {
                        Scatter pair = of(rounds.get(a).over(rounds.get(b)));
                        // The n (n - 1) / 2 pairs of n cells hold only n - 1 independent ratios.
                        usual = usual.pooledWith(new Scatter(pair.variance, pair.degrees * 2 / cells.size()));
                    }
                }
            }
        }
        return usual;
    }

    private static boolean isParallel(CellInfo cell) {
        return cell.threads() > 1;
    }

    /** {@code usual} includes this, so it has something to lend only if it rests on well more. */
    Scatter borrowingFrom(Scatter usual) {
        double borrowed = Math.min(MOST_BORROWED, Math.min(ENOUGH - degrees, (usual.degrees - degrees) / 2));
        return borrowed > 0 ? pooledWith(new Scatter(usual.variance, borrowed)) : this;
    }

    double errorOfMean(int rounds) {
        return Math.sqrt(variance / rounds);
    }

    Scatter orIfWider(Scatter other) {
        return other.variance > variance ? other : this;
    }

    private Scatter pooledWith(Scatter other) {
        double total = degrees + other.degrees;
        return total == 0 ? UNKNOWN : new Scatter((variance * degrees + other.variance * other.degrees) / total, total);
    }
}
