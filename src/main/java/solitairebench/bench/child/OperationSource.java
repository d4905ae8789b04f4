package solitairebench.bench.child;

import java.util.List;
import java.util.function.Supplier;
import solitairebench.search.Classic;
import solitairebench.strategy.Strategy;
import solitairebench.strategy.Workload;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;
import solitairebench.verify.Answers;

/** Gives the benchmark the solver and the inputs that its parameters name. */
public interface OperationSource {
    /** {@code suite} is asked only under plain JMH. */
    Operations<?> load(Supplier<Suite<?>> suite, String strategy, String workload);

    /** What {@code bench} has prepared for this fork or, under plain JMH, the catalogue and the workloads' generators. */
    static OperationSource ofThisJvm() {
        return ForkRequest.isGiven()
                ? OrderedFork.get()
                : (suite, strategy, workload) -> generated(suite.get(), strategy, workload);
    }

    private static <I> Operations<I> generated(Suite<I> suite, String id, String workload) {
        List<List<I>> batches = suite.workload(workload).batches(Workload.DEFAULT_SEED);
        Strategy<I> strategy = Plugins.findOnClassPath(suite, id);
        Operations.refusal(strategy, batches.stream().flatMap(List::stream).toList())
                .ifPresent(reason -> {
                    throw new IllegalArgumentException(id + " declines " + workload + ": " + reason);
                });
        return new Operations<>(
                Classic.unguarded(strategy).newSolver(Runtime.getRuntime().availableProcessors()),
                batches,
                Answers.unknown(batches));
    }
}
