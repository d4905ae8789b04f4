package solitairebench.bench.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import solitairebench.bench.child.ForkRequest;
import solitairebench.bench.plan.PreparedWorkload;
import solitairebench.results.Vocabulary;

/**
 * What one fork found of its cell.
 *
 * @param seconds the time of all its turns that count
 * @param operations the number of operations in those turns
 * @param work that number in operations of mean size, as a slow fork meets only a few of the inputs
 * @param results JMH's, one for each mode
 */
public record ForkMeasurement(
        double seconds, long operations, double work, ForkRequest.ForkReport report, List<BenchmarkResult> results) {

    /** Returns nothing if every turn is spoiled. */
    public static Optional<ForkMeasurement> of(
            PreparedWorkload contest,
            List<BenchmarkResult> results,
            ForkRequest.ForkReport report,
            Set<Integer> spoiled) {
        BenchmarkResult last = results.get(results.size() - 1);
        List<IterationResult> all = List.copyOf(last.getIterationResults());
        List<IterationResult> kept = new ArrayList<>();
        double work = 0;
        long done = 0;
        for (int turn = 0; turn < all.size(); done += operationsOf(all.get(turn++))) {
            if (!spoiled.contains(turn)) {
                kept.add(all.get(turn));
                work += contest.work(done, operationsOf(all.get(turn)));
            }
        }
        if (kept.isEmpty()) {
            return Optional.empty();
        }

        return Optional.of(new ForkMeasurement(
                kept.stream().mapToDouble(ForkMeasurement::secondsOf).sum(),
                kept.stream().mapToLong(ForkMeasurement::operationsOf).sum(),
                work,
                report,
                spoiled.isEmpty()
                        ? results
                        : List.of(new BenchmarkResult(last.getParams(), kept, last.getMetadata()))));
    }

    public ForkMeasurement withoutCold() {
        var rest = new ForkRequest.ForkReport(List.of(), report.warmth(), report.allChecked(), report.survey());
        return new ForkMeasurement(seconds, operations, work, rest, results);
    }

    /** All the time over all the operations. A mean of throughputs would favour turns that met easy inputs. */
    double secondsPerOperation() {
        return seconds / work;
    }

    private static double secondsOf(IterationResult turn) {
        return operationsOf(turn)
                * Vocabulary.secondsPerOperation(turn.getPrimaryResult().getScore(), turn.getScoreUnit());
    }

    private static long operationsOf(IterationResult turn) {
        return Math.max(1, turn.getMetadata().getMeasuredOps());
    }
}
