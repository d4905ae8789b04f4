package solitairebench.search;

import java.awt.image.Kernel;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Splits each level over a pool. Slices write different entries and read only earlier levels, so they need no locks,
 * and the bits of the result cannot depend on the thread count.
 */
final class ForkJoinLevels implements LevelRunner {
    /** Below this many table entries, waking a thread takes longer than filling a level. */
    private static final int SMALLEST_SHARED_TABLE = 1 << 15;

    /** Slices are uneven, so each thread takes several. */
    private static final int SLICES_PER_THREAD = 16;

    private final int threads;
    private final Queue<Thread> workers = new ConcurrentLinkedQueue<>();
    private final ForkJoinPool pool;

    ForkJoinLevels(int threads) {
        this.threads = threads;
        // The caller is one of the threads: parking and waking it at every level would leave its core idle.
        this.pool = new ForkJoinPool(Math.max(1, threads - 1), this::newWorker, null, false);
    }

    @Override
    public void run(Kernel kernel, int level, LevelOrder order) {
        int highs = order.highCount();
        int helpers = highs * order.lowCount() < SMALLEST_SHARED_TABLE ? 0 : threads - 1;
        int slice = Math.max(1, highs / (threads * SLICES_PER_THREAD));
        var next = new AtomicInteger();
        Runnable takeSlices = () -> {
            for (int from = next.getAndAdd(slice); from < highs; from = next.getAndAdd(slice)) {
                kernel.fill(level, from, Math.min(highs, from + slice));
            }
        };
        List<ForkJoinTask<?>> tasks = new ArrayList<>(helpers);
        for (int i = 0; i < helpers; i++) {
            tasks.add(pool.submit(takeSlices));
        }
        takeSlices.run();
        for (ForkJoinTask<?> task : tasks) {
            task.join();
        }
    }

    private ForkJoinWorkerThread newWorker(ForkJoinPool owner) {
        ForkJoinWorkerThread worker = ForkJoinPool.defaultForkJoinWorkerThreadFactory.newThread(owner);
        workers.removeIf(thread -> thread.getState() == Thread.State.TERMINATED);
        workers.add(worker);
        return worker;
    }

    /** Joins the workers as well, because a pool reports termination just before its threads end. */
    @Override
    public void close() {
        pool.shutdown();
        try {
            pool.awaitTermination(1, TimeUnit.MINUTES);
            for (Thread worker : workers) {
                worker.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
