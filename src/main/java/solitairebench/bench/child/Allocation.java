package solitairebench.bench.child;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up what a solver's threads allocate. */
final class Allocation {
    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** Two figures agree if they differ by no more than this factor, once a few bytes of noise are added to both. */
    private static final double AGREEMENT = 1.25;

    private static final double BYTES_OF_NOISE = 32;

    private record Reading(long bytes, long operations) {}

    private final List<Reading> samples = new ArrayList<>();
    private long[] threads = {};
    private long threadsStarted;
    private long atStart;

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
        long bytes = of(threads) - atStart;
        samples.add(new Reading(Math.max(0, bytes), done));
        complete &= threadsStarted == THREADS.getTotalStartedThreadCount();
    }

    /**
     * Returns the bytes of one operation in the later half of the samples, if the earlier half agrees. A solver that is
     * still building its table has no such figure. Nor has one that started a thread, because the JVM forgets the count of
     * a thread that has ended.
     */
    @Nullable
    Double perOperation() {
        if (!complete || samples.size() < 2) {
            return null;
        }
        double earlier = perOperation(samples.subList(0, samples.size() / 2));
        double later = perOperation(samples.subList(samples.size() / 2, samples.size()));
        double factor = (Math.max(earlier, later) + BYTES_OF_NOISE) / (Math.min(earlier, later) + BYTES_OF_NOISE);
        return factor <= AGREEMENT ? later : null;
    }

    private static double perOperation(List<Reading> samples) {
        return (double) samples.stream().mapToLong(Reading::bytes).sum()
                / samples.stream().mapToLong(Reading::operations).sum();
    }
}
