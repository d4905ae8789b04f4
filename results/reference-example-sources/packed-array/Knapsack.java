package knapsack;

import java.lang.ref.SoftReference;
import java.util.concurrent.atomic.AtomicReference;

/** The most worth that fits into a bag. */
public final class Knapsack {
    private Knapsack() {}

    public static long best(int[] weight, int[] worth, int capacity) {
        try (BestMemo memo = new BestMemo(weight.length, capacity)) {
            return best(memo, weight, worth, weight.length, capacity);
        }
    }

    private static long best(BestMemo memo, int[] weight, int[] worth, int count, int room) {
        if (!(count >= 0 && count <= memo.lastCount && room >= 0 && room <= memo.lastRoom)) {
            return solveBest(memo, weight, worth, count, room);
        }
        int index = count * (memo.lastRoom + 1) + room;
        if ((memo.solved[index >>> 6] & (1L << index)) != 0) {
            return memo.results[index];
        }
        long result = solveBest(memo, weight, worth, count, room);
        memo.results[index] = result;
        memo.solved[index >>> 6] |= 1L << index;
        return result;
    }

    private static long solveBest(BestMemo memo, int[] weight, int[] worth, int count, int room) {
        if (count == 0) {
            return 0;
        }
        long without = best(memo, weight, worth, count - 1, room);
        int left = room - weight[count - 1];
        return left < 0 ? without : Math.max(without, worth[count - 1] + best(memo, weight, worth, count - 1, left));
    }

    /** The results of one search in one flat array, and a bit for each that says whether it is solved. */
    private static final class BestMemo implements AutoCloseable {
        /** The last search's array, since a new one costs more than a sparse search. Its values are never read. */
        private static final AtomicReference<SoftReference<long[]>> SPARE = new AtomicReference<>();

        final int lastCount;
        final int lastRoom;
        final long[] results;
        final long[] solved;

        BestMemo(int lastCount, int lastRoom) {
            this.lastCount = lastCount;
            this.lastRoom = lastRoom;
            // As a double, a size that is too large cannot wrap round.
            int size = (int) (Math.max(0, lastCount + 1.0) * Math.max(0, lastRoom + 1.0));
            long[] spare = takeSpare(size);
            results = spare != null ? spare : new long[size];
            solved = new long[size / 64 + 1];
        }

        private static long[] takeSpare(int size) {
            SoftReference<long[]> kept = SPARE.getAndSet(null);
            long[] spare = kept == null ? null : kept.get();
            return spare != null && spare.length >= size ? spare : null;
        }

        @Override
        public void close() {
            SPARE.set(new SoftReference<>(results));
        }
    }
}
