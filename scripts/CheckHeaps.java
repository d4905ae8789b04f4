import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.strategy.Workload;

/** The part of {@link CheckAdvice} that tries the heaps: {@code solve} must run in the one that a run states. */
@NullMarked
final class CheckHeaps {
    private static final double SECONDS_OF_INPUT = 0.5;

    /** A row of {@code heap-check.csv}. */
    public record Outcome(String puzzle, String workload, String strategy, long statedMebibytes, boolean runs) {}

    private CheckHeaps() {}

    static List<Outcome> of(Dataset run) {
        return run.measured().stream()
                .filter(result -> !result.facts().workload().orElseThrow().scaleOnly())
                .map(CheckHeaps::check)
                .toList();
    }

    private static Outcome check(Result result) {
        RunInfo.WorkloadInfo workload = result.facts().workload().orElseThrow();
        String strategy = result.param(RunInfo.STRATEGY_PARAM);
        long operations = Math.min(workload.operations(), Math.max(4, (long) (SECONDS_OF_INPUT / result.seconds())));
        Path input = Processes.generate(
                workload.puzzle(), workload.name(), operations * workload.batchSize(), Workload.DEFAULT_SEED);
        long stated = requireNonNull(result.facts().cell().heapBytes()) >> 20;
        List<String> solve = Processes.solitaireBench(
                List.of("-Xmx" + stated + "m"), "solve", workload.puzzle(), "--strategy", strategy);
        boolean runs =
                Double.isFinite(Processes.time(solve, input, Processes.WORK.resolve("answers"), Duration.ofMinutes(2)));
        var row = new Outcome(workload.puzzle(), workload.name(), strategy, stated, runs);
        System.out.println(row);
        return row;
    }
}
