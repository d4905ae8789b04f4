package solitairebench.analysis;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.StatUtils;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.Facts;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;

/** Times results with what their neighbours in the same file can lend. */
public final class Timings {
    /** The tail that JMH's 99.9% error leaves on each side. */
    private static final double JMH_TAIL = 0.0005;

    private final Map<String, PairedRun> runs = new HashMap<>();
    private final Map<String, SampleVariance> forkVariations = new HashMap<>();

    public Timings(Dataset dataset) {
        dataset.all().stream()
                .filter(Result::isMeasured)
                .collect(Collectors.groupingBy(result -> result.source().file()))
                .forEach((file, results) -> {
                    runs.put(
                            file,
                            new PairedRun(results.stream()
                                    .map(Result::facts)
                                    .filter(Facts::paired)
                                    .map(Facts::cell)));
                    forkVariations.put(
                            file,
                            SampleVariance.pooled(results.stream()
                                    .map(result -> SampleVariance.of(logs(forkSeconds(result))))
                                    .filter(variation -> Double.isFinite(variation.variance()))));
                });
    }

    public Timing of(Result result) {
        return measured(result).sampledBy(Sampling.of(result));
    }

    private Timing measured(Result result) {
        Result.Score score = result.score();
        double[] forks = forkSeconds(result);
        SampleVariance own = SampleVariance.of(logs(forks));
        SampleVariance neighbours =
                own.restOf(forkVariations.getOrDefault(result.source().file(), SampleVariance.UNKNOWN));
        SampleVariance borrowed = forks.length <= 2 ? own.borrowing(neighbours, SampleVariance.FEWEST) : own;
        // Neighbours may be of quite another kind, so they must not talk down a scatter that was seen.
        var variation = new SampleVariance(Math.max(own.variance(), borrowed.variance()), borrowed.degrees());
        PairedRun run = runs.get(result.source().file());
        if (result.facts().paired() && run != null) {
            PairedRun.Rounds rounds = run.roundsOf(result.facts().cell());
            return Timing.of(
                            Math.exp(StatUtils.mean(rounds.steadied())),
                            variation,
                            forks.length,
                            Timing.Evidence.PAIRED)
                    .pairedBy(rounds);
        }
        if (forks.length > 1) {
            return Timing.of(
                    isWeighted(result) ? StatUtils.geometricMean(forks) : result.seconds(),
                    variation,
                    forks.length,
                    forks.length == 2 ? Timing.Evidence.TWO_FORKS : Timing.Evidence.FORKS);
        }
        if (forks.length == 1 && score.forks().get(0).size() > 1) {
            double[] iterations = iterationLogs(result).get(0);
            return Timing.of(
                    isWeighted(result) ? forks[0] : result.seconds(),
                    SampleVariance.of(iterations),
                    iterations.length,
                    Timing.Evidence.ONE_FORK);
        }
        if (score.isRough()) {
            return Timing.of(result.seconds(), 0, 1, Timing.Evidence.DIGITS, score.rounding());
        }
        // Without a count, JMH's fewest samples that have an error give the safest degrees of freedom.
        double degrees = score.samples() > 1 ? score.samples() - 1 : 2;
        double quantile = StudentT.quantile(JMH_TAIL, score.samples() > 1 ? degrees : Double.MAX_VALUE);
        double logError =
                Math.abs(score.primary().error()) / quantile / score.primary().score();
        return Timing.of(result.seconds(), logError, degrees, Timing.Evidence.SUMMARY, score.rounding());
    }

    /** JMH's score for a recurrence takes no account of which inputs a fork met. */
    private static boolean isWeighted(Result result) {
        return !result.facts().cell().forks().isEmpty()
                && result.facts().workload().stream().anyMatch(RunInfo.WorkloadInfo::isOfARecurrence);
    }

    /** The mean of each fork, as seconds per operation. */
    public static double[] forkSeconds(Result result) {
        if (result.facts().paired() || isWeighted(result)) {
            return result.facts().cell().forks().stream()
                    .mapToDouble(CellInfo.Fork::seconds)
                    .toArray();
        }
        return result.score().forks().stream()
                .mapToDouble(fork -> fork.stream().mapToDouble(score -> score).sum() / fork.size())
                .map(result::secondsOf)
                .toArray();
    }

    /** Each fork's time over the baseline's: in the same round where they were paired, and otherwise over its mean. */
    public static DoubleStream forkRatios(Group.Rival rival, Timing baseline) {
        PairedRun.Rounds rounds = rival.timing().rounds();
        return rounds == null
                        || baseline.rounds() == null
                        || !rounds.run().equals(baseline.rounds().run())
                ? Arrays.stream(forkSeconds(rival.result())).map(seconds -> seconds / baseline.seconds())
                : Arrays.stream(rounds.over(baseline.rounds())).map(Math::exp);
    }

    static List<double[]> iterationLogs(Result result) {
        return result.score().forks().stream()
                .map(fork -> logs(fork.stream().mapToDouble(result::secondsOf).toArray()))
                .toList();
    }

    static double[] logs(double[] values) {
        return Arrays.stream(values).map(Math::log).toArray();
    }
}
