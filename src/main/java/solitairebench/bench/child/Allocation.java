package solitairebench.bench.child;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Adds up what a solver's threads allocate. */
final class Allocation {
    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    private long[] threads = {};
    private long threadsStarted;
    private long atStart;
    private long total;
    private long operations;
    private boolean complete = true;

    /** What the live threads have ever allocated. */
    static long ofLiveThreads() {
        return of(THREADS.getAllThreadIds());
    }

    private static long of(long[] threads) {
        long sum = 0;
        for (long bytes : THREADS.getThreadAllocatedBytes(threads)) {
            sum += Math.max(0, bytes);
        }
        return sum;
    }

    void start() {
        if (threadsStarted != THREADS.getTotalStartedThreadCount()) {
            threadsStarted = THREADS.getTotalStartedThreadCount();
            threads = Arrays.stream(THREADS.getThreadInfo(THREADS.getAllThreadIds()))
                    .filter(thread ->
                            thread != null && !thread.getThreadName().matches("main|lifeline|Notification Thread"))
                    .mapToLong(ThreadInfo::getThreadId)
                    .toArray();
        }
        // Asking allocates a little itself, and asking twice shows how much.
        long before = of(threads);
        atStart = 2 * of(threads) - before;
    }

    void stop(long done) {
        operations += done;
        long bytes = of(threads) - atStart;
        total += Math.max(0, bytes);
        complete &= threadsStarted == THREADS.getTotalStartedThreadCount();
    }

    /** Null if a thread was started meanwhile, because the JVM forgets the count of one that has ended. */
    @Nullable
    Double perOperation() {
        return complete ? (double) total / operations : null;
    }
}
