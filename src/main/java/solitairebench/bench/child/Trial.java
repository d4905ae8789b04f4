package solitairebench.bench.child;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.strategy.Strategy;
import solitairebench.strategy.Workload;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;

/** A fork's life around JMH's iterations: its cold start, its warm-up, and what it reports. */
public final class Trial {
    private final @Nullable ForkOrders orders;
    private final Operations<?> operations;
    private final Allocation allocation = new Allocation();
    private List<WarmUp.Point> cold = List.of();
    private boolean settled = true;
    private boolean measuring;
    private ForkOrders.@Nullable Survey survey;

    private Trial(Operations<?> operations) {
        this.orders = null;
        this.operations = operations;
    }

    private Trial(ForkOrders orders) {
        this.orders = orders;
        Supplier<Operations<?>> construction = orders.cell().prepare(index -> true);
        // Reading the inputs scatters them among garbage, and differently in each fork.
        System.gc();
        long heapBefore = orders.survey() ? heapInUse() : 0;
        long allocatedBefore = Allocation.ofLiveThreads();
        WarmUp warmUp = orders.warmUp();
        if (warmUp == null) {
            operations = construction.get();
            return;
        }
        Turnstile.await();
        long start = System.nanoTime();
        operations = construction.get();
        cold = warmUp.timeCold(operations, start);
        long allocatedWhenCold = Allocation.ofLiveThreads() - allocatedBefore;
        Turnstile.await();
        settled = warmUp.settle(operations);
        if (orders.survey()) {
            survey = survey(orders.cell().hardest(), heapBefore, allocatedWhenCold);
        }
    }

    /** Follows the launcher's orders or, under plain JMH, the parameters. */
    public static Trial begin(Suite<?> suite, String strategy, String workload) {
        return ForkOrders.ofThisJvm().map(Trial::new).orElseGet(() -> new Trial(plain(suite, strategy, workload)));
    }

    private static <I> Operations<I> plain(Suite<I> suite, String id, String workload) {
        List<List<I>> batches = suite.workload(workload).batches(Workload.DEFAULT_SEED);
        Strategy<I> strategy = Plugins.findOnClassPath(suite, id);
        Operations.refusal(strategy, batches.stream().flatMap(List::stream).toList())
                .ifPresent(reason -> {
                    throw new IllegalArgumentException(id + " declines " + workload + ": " + reason);
                });
        return new Operations<>(strategy.newSolver(Runtime.getRuntime().availableProcessors()), batches, new double[0]);
    }

    public Operations<?> operations() {
        return operations;
    }

    /**
     * Returns whether the iteration is to run operations.
     *
     * <p>Without a rewind, a slow strategy would be timed on whichever inputs its warm-up happened to leave. With one
     * at every short turn, a fast one would repeat its first few, and the branch predictor would learn them.
     */
    public boolean startIteration(boolean measured) {
        if (orders == null || orders.port() == 0 || !measuring) {
            operations.rewind();
        }
        measuring = measured;
        allocation.start();
        return measured
                || orders == null
                || orders.warmUp() == null
                || !orders.warmUp().suffices();
    }

    public void endIteration() {
        if (measuring) {
            allocation.stop();
        }
    }

    public void end() {
        if (orders == null) {
            operations.close();
        } else {
            Turnstile.afterLastTurn(() -> report(orders));
        }
    }

    private void report(ForkOrders to) {
        try (operations) {
            Messages.write(Path.of(to.reportFile()), new ForkOrders.Report(cold, settled, allocation.total(), survey));
        }
    }

    /** What a full collection leaves, since the current use would count whole allocation buffers. */
    private static long heapInUse() {
        List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
        // What the first collection only hands to cleaners is freed by the second.
        System.gc();
        System.gc();
        long used = 0;
        for (MemoryPoolMXBean pool : pools) {
            used += pool.getType() == MemoryType.HEAP
                    ? pool.getCollectionUsage().getUsed()
                    : 0;
        }
        return used;
    }

    /** This comes before JMH's iterations, whose bookkeeping would count as retained. */
    private ForkOrders.Survey survey(int hardest, long heapBefore, long allocatedWhenCold) {
        Long visited = operations.positionsVisited();
        // Memory must be judged at its worst, even if the warm-up ended before the hardest input came up.
        if (hardest > 0) {
            operations.run(hardest);
        }
        long retained = heapInUse() - heapBefore;
        return retained <= 0 || heapBefore == 0
                ? new ForkOrders.Survey(null, null, visited)
                : new ForkOrders.Survey(retained, Math.max(0, allocatedWhenCold - retained), visited);
    }
}
