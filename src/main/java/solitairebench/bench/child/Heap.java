package solitairebench.bench.child;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.List;

/** Measures this JVM's heap. */
final class Heap {
    private Heap() {}

    /** The bytes that a full collection leaves, since the current use would count whole allocation buffers; or 0. */
    static long inUse() {
        List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
        // What the first collection only hands to cleaners is freed by the second.
        System.gc();
        System.gc();
        long used = 0;
        for (MemoryPoolMXBean pool : pools) {
            MemoryUsage left = pool.getType() == MemoryType.HEAP ? pool.getCollectionUsage() : null;
            used += left == null ? 0 : left.getUsed();
        }
        return used;
    }
}
