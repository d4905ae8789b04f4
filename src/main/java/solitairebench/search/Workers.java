package solitairebench.search;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;

/** A {@link ForkJoinPool} that never has more threads than it was given, and leaves none behind. */
final class Workers {
    private final Queue<Thread> threads = new ConcurrentLinkedQueue<>();
    private final ForkJoinPool pool;

    Workers(int count) {
        pool = new ForkJoinPool(count, this::newThread, null, false, 0, count, 1, full -> true, 1, TimeUnit.MINUTES);
    }

    int count() {
        return pool.getParallelism();
    }

    /** Runs a job on one of the threads, so that the tasks that it forks stay in this pool. */
    void run(Runnable job) {
        CompletableFuture.runAsync(job, pool).join();
    }

    private ForkJoinWorkerThread newThread(ForkJoinPool owner) {
        ForkJoinWorkerThread thread = ForkJoinPool.defaultForkJoinWorkerThreadFactory.newThread(owner);
        threads.removeIf(old -> old.getState() == Thread.State.TERMINATED);
        threads.add(thread);
        return thread;
    }

    /** Joins the threads as well, because a pool reports termination just before they end. */
    void close() {
        pool.shutdown();
        try {
            pool.awaitTermination(1, TimeUnit.MINUTES);
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
