package solitairebench.bench.child;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.ThreadInfo;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/** Measures this JVM's heap, in bytes. */
final class Heap {
    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Heap() {}

    /** What the live threads have ever allocated. */
    static long allocated() {
        return allocatedBy(THREADS.getAllThreadIds());
    }

    /** What these threads have ever allocated. */
    static long allocatedBy(long[] threads) {
        long total = 0;
        for (long bytes : THREADS.getThreadAllocatedBytes(threads)) {
            total += Math.max(0, bytes);
        }
        return total;
    }

    /** The threads that may be a solver's: all but JMH's own, and those of the JVM and the harness. */
    static long[] solverThreads() {
        return Arrays.stream(THREADS.getThreadInfo(THREADS.getAllThreadIds()))
                .filter(thread ->
                        thread != null && !thread.getThreadName().matches("main|lifeline|Notification Thread"))
                .mapToLong(ThreadInfo::getThreadId)
                .toArray();
    }

    /** What a full collection leaves, since the heap's current use would also count whole allocation buffers. */
    static OptionalLong inUse() {
        List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
        long before = collections();
        // What the first collection only hands to cleaners is freed by the second.
        System.gc();
        System.gc();
        if (collections() == before) {
            return OptionalLong.empty();
        }
        long used = 0;
        for (MemoryPoolMXBean pool : pools) {
            used += pool.getType() == MemoryType.HEAP
                    ? pool.getCollectionUsage().getUsed()
                    : 0;
        }
        return OptionalLong.of(used);
    }

    private static long collections() {
        long count = 0;
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            count += collector.getCollectionCount();
        }
        return count;
    }
}
