package solitairebench.bench.child;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.suite.Suite;
import solitairebench.text.Messages;

/** A JMH fork that {@code bench} has started: what it does before, between and after JMH's iterations. */
final class OrderedFork implements OperationSource {
    private static @Nullable OrderedFork instance;

    private final ForkRequest orders = ForkRequest.ofThisJvm();
    private final Turnstile turnstile = orders.port() == null ? Turnstile.OPEN : Turnstile.at(orders.port());

    /** Each of JMH's threads loads operations of its own. */
    private final List<Operations<?>> loaded = new CopyOnWriteArrayList<>();

    private volatile List<WarmUp.ColdTime> cold = List.of();
    private volatile WarmUp.Warmth warmth = WarmUp.Warmth.NONE;
    private volatile ForkRequest.@Nullable Survey survey;

    private OrderedFork() {
        LauncherWatch.hold();
        // JMH would pass a plug-in's printing on to the launcher's output, among the results. This goes to the log.
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8));
        System.setOut(System.err);
    }

    static synchronized OrderedFork get() {
        if (instance == null) {
            instance = new OrderedFork();
        }
        return instance;
    }

    @Override
    public Operations<?> load(Supplier<Suite<?>> suite, String strategy, String workload) {
        Supplier<Operations<?>> construction =
                orders.cell().named(strategy, workload).prepare(index -> true);
        // Reading the inputs scatters them among garbage, and differently in each fork.
        System.gc();
        WarmUp warmUp = orders.warmUp();
        Operations<?> operations = warmUp == null ? construction.get() : warmedUp(construction, warmUp);
        loaded.add(operations);
        return operations;
    }

    private Operations<?> warmedUp(Supplier<Operations<?>> construction, WarmUp warmUp) {
        long heapBefore = orders.survey() ? heapInUse() : 0;
        long allocatedBefore = Allocation.ofLiveThreads();
        turnstile.await(Phase.COLD_START);
        long start = System.nanoTime();
        Operations<?> operations = construction.get();
        cold = warmUp.timeCold(operations, start);
        long allocatedWhenCold = Allocation.ofLiveThreads() - allocatedBefore;
        turnstile.await(Phase.WARM_UP);
        // Memory must be judged at its worst, even if the warm-up would end before the hardest input comes up.
        if (orders.survey() && orders.cell().hardest() > 0) {
            operations.run(orders.cell().hardest());
        }
        if (orders.survey() || !warmUp.quiet().isZero()) {
            warmth = warmUp.settle(operations);
        }
        if (orders.survey()) {
            long retained = heapInUse() - heapBefore;
            survey = retained <= 0 || heapBefore == 0
                    ? new ForkRequest.Survey(null, null)
                    : new ForkRequest.Survey(retained, Math.max(0, allocatedWhenCold - retained));
        }
        return operations;
    }

    /**
     * Every strategy is timed from the first input on. Starting there again at every short turn would let a fast one
     * repeat its first few, which the branch predictor would learn.
     */
    void beginTurn(int number) {
        turnstile.await(Phase.TURN);
        if (number == 0) {
            loaded.forEach(Operations::rewind);
        }
    }

    void end() {
        turnstile.await(Phase.END);
        boolean allChecked = loaded.stream().allMatch(Operations::allChecked);
        Messages.write(Path.of(orders.reportFile()), new ForkRequest.ForkReport(cold, warmth, allChecked, survey));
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
}
