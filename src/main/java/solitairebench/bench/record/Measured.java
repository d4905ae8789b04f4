package solitairebench.bench.record;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import solitairebench.bench.child.ForkOrders;
import solitairebench.results.Vocabulary;

/**
 * What one round found of one cell.
 *
 * @param addedFlags those that its fork had besides its JVM's
 * @param results JMH's, one for each mode
 */
public record Measured(
        int round,
        int heat,
        List<String> addedFlags,
        List<BenchmarkResult> results,
        ForkOrders.@Nullable Report report) {
    long operations() {
        return iterations().mapToLong(Measured::operationsOf).sum();
    }

    long longestIteration() {
        return iterations().mapToLong(Measured::operationsOf).max().orElse(0);
    }

    /** All the time over all the operations. A mean of throughputs would favour turns that met easy inputs. */
    double seconds() {
        return iterations()
                        .mapToDouble(iteration -> operationsOf(iteration)
                                * Vocabulary.secondsPerOperation(
                                        iteration.getPrimaryResult().getScore(), iteration.getScoreUnit()))
                        .sum()
                / operations();
    }

    private Stream<IterationResult> iterations() {
        return results.get(results.size() - 1).getIterationResults().stream();
    }

    private static long operationsOf(IterationResult iteration) {
        return Math.max(1, iteration.getMetadata().getMeasuredOps());
    }
}
