package solitairebench.bench.child;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import solitairebench.results.RunInfo;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;
import solitairebench.verify.CellCheck;
import solitairebench.verify.EarnedTime;
import solitairebench.verify.Oracle;
import solitairebench.verify.Watchdog;

/**
 * Checks that a strategy takes a workload, answers it rightly and earns its time. The reply says how it was checked.
 *
 * @param first whether this is the strategy's first cell, which also gets the checks that no workload affects
 */
public record CheckCell(Assignment cell, boolean first) implements Task<String> {

    private static final long OTHER_SEED = 1637;

    @Override
    public String run() {
        return check(Suite.named(cell.puzzle()));
    }

    private <I> String check(Suite<I> suite) {
        List<I> inputs = cell.batches(suite).stream().flatMap(List::stream).toList();
        Oracle<I> oracle = suite.oracle().get();
        var watchdog = new Watchdog(CellCheck.TIME_PER_INPUT);
        return watchdog.run(() -> {
            Strategy<I> strategy = watchdog.watch("while loading", null, () -> cell.load(suite));
            watchdog.watch("in declines", null, () -> Refusals.first(strategy, inputs))
                    .ifPresent(reason -> {
                        throw new Stop(RunInfo.Status.DECLINED, reason, List.of());
                    });
            String how = "checked " + CellCheck.run(oracle, strategy, cell.threads(), inputs);
            var earned = new EarnedTime<>(strategy, cell.threads(), oracle, watchdog, inputs);
            try {
                earned.checkRepeats(sourceLike(inputs, suite));
                if (first) {
                    earned.checkOnTypicalInputs(suite.puzzle());
                }
            } catch (GaveUpException onAnotherInput) {
                return how + "; not checked for remembered answers, as it gave up on other inputs of this kind";
            }
            return how;
        });
    }

    /** The workload's generator with another seed or, for the user's own inputs, those again. */
    private <I> Supplier<I> sourceLike(List<I> inputs, Suite<I> suite) {
        var random = new Random(OTHER_SEED);
        return suite.puzzle().workloads().stream()
                .filter(workload -> workload.name().equals(cell.workload()))
                .findFirst()
                .map(workload -> workload.inputs(OTHER_SEED))
                .orElse(() -> inputs.get(random.nextInt(inputs.size())));
    }

    /** A check is too short for the optimising compiler to repay its time. */
    @Override
    public List<String> jvmFlags() {
        return List.of("-XX:TieredStopAtLevel=1");
    }

    @Override
    public Class<String> replyType() {
        return String.class;
    }
}
