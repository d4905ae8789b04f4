package solitairebench.search;

import java.util.Locale;
import solitairebench.strategy.GaveUpException;

/** The limits past which a search gives up. */
public final class Budget {
    public static final int POSITIONS = 20_000_000;

    /** Left to the JVM and to the caller. */
    private static final long HEAP_RESERVE = 6L << 20;

    private Budget() {}

    public static GaveUpException tooManyPositions(long budget) {
        return new GaveUpException(String.format(Locale.ROOT, "the search passes its budget of %,d positions", budget));
    }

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
