package solitairebench.search;

import solitairebench.strategy.GaveUpException;

/** Makes a search give up before it exhausts the heap. */
public final class Budget {

    /** Left to the JVM and to the caller. */
    private static final long HEAP_RESERVE = 6L << 20;

    private Budget() {}

    /** Gives up unless the heap could hold {@code bytes}. */
    public static void requireHeap(long bytes) {
        if (bytes > Runtime.getRuntime().maxMemory() - HEAP_RESERVE) {
            throw heapTooSmall();
        }
    }

    /** Runs an allocation after which {@code bytes} are live, or gives up. */
    public static void allocate(long bytes, Runnable allocation) {
        requireHeap(bytes);
        try {
            allocation.run();
        } catch (OutOfMemoryError e) {
            // Only trying shows whether other data or fragmentation is in the way.
            throw heapTooSmall();
        }
    }

    public static GaveUpException heapTooSmall() {
        long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
        return new GaveUpException("the search outgrows the heap of " + mebibytes + " MiB; raise -Xmx");
    }
}
