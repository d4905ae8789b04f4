package solitairebench.bench.child;

import java.util.List;
import solitairebench.strategy.Strategy;
import solitairebench.strategy.Workload;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;

/** Gives the benchmark the solver and the inputs that its parameters name. */
public interface Source {
    Operations<?> load(String puzzle, String strategy, String workload);

    /** What {@code bench} has prepared for this fork or, under plain JMH, the catalogue and the workloads' generators. */
    static Source ofThisJvm() {
        return ForkOrders.isGiven()
                ? OrderedFork.get()
                : (puzzle, strategy, workload) -> generated(Suite.named(puzzle), strategy, workload);
    }

    private static <I> Operations<I> generated(Suite<I> suite, String id, String workload) {
        List<List<I>> batches = suite.workload(workload).batches(Workload.DEFAULT_SEED);
        Strategy<I> strategy = Plugins.findOnClassPath(suite, id);
        Operations.refusal(strategy, batches.stream().flatMap(List::stream).toList())
                .ifPresent(reason -> {
                    throw new IllegalArgumentException(id + " declines " + workload + ": " + reason);
                });
        return new Operations<>(
                strategy.newSolver(Runtime.getRuntime().availableProcessors()), batches, Answers.unknown(batches));
    }
}
