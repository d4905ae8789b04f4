package solitairebench.patience.tuned.sweep;

import java.util.Arrays;
import solitairebench.search.Budget;
import solitairebench.strategy.GaveUpException;

/**
 * Where {@link Sweep} keeps its two {@link MoveTable}s, the level being reached and the queue of positions being left.
 *
 * <p>They share one array because each array in a loop takes registers for its address and its length, and with three
 * the JIT runs out. The length is a power of two, and the queue has the upper half.
 */
final class SweepMemory {
    static final int MAIN_TABLE = 0;
    static final int OVERFLOW_TABLE = MAIN_TABLE + MoveTable.WORDS;
    static final int LEVEL = OVERFLOW_TABLE + MoveTable.WORDS;

    private static final int WORDS_PER_INDEX_SLOT = 4;

    /** Past the end of the level there are only zeros, up to the queue. */
    long[] words = new long[1 << 14];

    /**
     * This table says, by hash, where in the level a position was last put. It never probes and is never cleared: a stale entry is
     * seen to be wrong, and a position that was forgotten is listed twice, which splits its probability but loses none.
     */
    int[] index = emptyIndex(words.length);

    /** Where the queue starts, which is also its capacity. */
    int queue() {
        return words.length / 2;
    }

    void reserveQueue(int needed) {
        while (needed > queue()) {
            grow();
        }
    }

    /**
     * Doubles the room for the level and for the queue. If the heap is too small, it empties the level and gives up.
     */
    void grow() {
        int length = 2 * words.length;
        long bytes = (long) Long.BYTES * length + (long) Integer.BYTES * (length / WORDS_PER_INDEX_SLOT);
        try {
            // The old arrays, half the size, live on until they have been copied.
            Budget.allocate(bytes + bytes / 2, () -> {
                long[] larger = new long[length];
                System.arraycopy(words, 0, larger, 0, queue());
                System.arraycopy(words, queue(), larger, length / 2, queue());
                index = emptyIndex(length);
                words = larger;
            });
        } catch (GaveUpException e) {
            Arrays.fill(words, 0);
            throw e;
        }
    }

    private static int[] emptyIndex(int words) {
        int[] index = new int[words / WORDS_PER_INDEX_SLOT];
        Arrays.fill(index, LEVEL);
        return index;
    }
}
