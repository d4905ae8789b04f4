package solitairebench.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;

/** Measures this JVM's heap, in bytes. */
final class Heap {
    private Heap() {}

    /** What the live threads have ever allocated. */
    static long allocated() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long total = 0;
        for (long bytes : threads.getThreadAllocatedBytes(threads.getAllThreadIds())) {
            total += Math.max(0, bytes);
        }
        return total;
    }

    /** Asks what the collection left. The heap's current use would also count whole allocation buffers. */
    static long inUse() {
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
