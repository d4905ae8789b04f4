package solitairebench.bench.child;

import java.nio.file.Path;
import java.util.List;
import solitairebench.strategy.Strategy;
import solitairebench.strategy.Workload;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;

/** A fork's life between JMH's iterations: what it solves, when its inputs start over, and what it reports. */
public final class Trial {
    private final Operations<?> operations;
    private final boolean inTurns;
    private boolean settled = true;
    private boolean measuring;
    private long[] threads = {};
    private long allocated;
    private long allocatedAtStart;

    private Trial(Operations<?> operations, boolean inTurns) {
        this.operations = operations;
        this.inTurns = inTurns;
    }

    /** Follows the launcher's orders or, under plain JMH, the parameters. */
    public static Trial begin(Suite<?> suite, String strategy, String workload) {
        return ForkOrders.ofThisJvm()
                .map(Trial::following)
                .orElseGet(() -> new Trial(plain(suite, strategy, workload), false));
    }

    private static Trial following(ForkOrders orders) {
        Lifeline.hold();
        var trial = new Trial(orders.cell().prepare().get(), orders.port() != 0);
        // Reading or converting the inputs scatters them among garbage, and differently in each fork.
        System.gc();
        trial.settled = orders.warmUp() == null || orders.warmUp().run(trial.operations);
        // Any earlier, the gc profiler would count the writing.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> Messages.write(
                        Path.of(orders.reportFile()), new ForkOrders.Report(trial.settled, trial.allocated))));
        return trial;
    }

    private static <I> Operations<I> plain(Suite<I> suite, String id, String workload) {
        List<List<I>> batches = suite.workload(workload).batches(Workload.DEFAULT_SEED);
        Strategy<I> strategy = Plugins.findOnClassPath(suite, id);
        Refusals.first(strategy, batches.stream().flatMap(List::stream).toList())
                .ifPresent(reason -> {
                    throw new IllegalArgumentException(id + " declines " + workload + ": " + reason);
                });
        return new Operations<>(strategy.newSolver(Runtime.getRuntime().availableProcessors()), batches);
    }

    public Operations<?> operations() {
        return operations;
    }

    /**
     * Without a rewind, a slow strategy would be timed on whichever inputs its warm-up happened to leave. With one at
     * every short turn, a fast one would repeat its first few, and the branch predictor would learn them.
     */
    public void startIteration(boolean measured) {
        if (!inTurns || !measuring) {
            operations.rewind();
        }
        if (!measuring) {
            threads = Heap.solverThreads();
        }
        measuring = measured;
        // Asking allocates a little itself, and asking twice shows how much.
        long before = Heap.allocatedBy(threads);
        allocatedAtStart = 2 * Heap.allocatedBy(threads) - before;
    }

    public void endIteration() {
        long bytes = Heap.allocatedBy(threads) - allocatedAtStart;
        allocated += measuring ? Math.max(0, bytes) : 0;
    }
}
