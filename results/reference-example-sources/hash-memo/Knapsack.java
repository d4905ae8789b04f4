package knapsack;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.lang.ref.SoftReference;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** The most worth that fits into a bag. */
public final class Knapsack {
    private Knapsack() {}

    public static long best(int[] weight, int[] worth, int capacity) {
        Objects.requireNonNull(weight);
        try (BestMemo memo = BestMemo.take()) {
            return best(memo, weight, worth, weight.length, capacity);
        }
    }

    private static long best(BestMemo memo, int[] weight, int[] worth, int count, int room) {
        long key = ((long) count << 32) | (room & 0xFFFFFFFFL);
        long known = memo.results.get(key);
        if (known == 0 && !memo.results.containsKey(key)) {
            known = solveBest(memo, weight, worth, count, room);
            memo.results.put(key, known);
        }
        return known;
    }

    private static long solveBest(BestMemo memo, int[] weight, int[] worth, int count, int room) {
        if (count == 0) {
            return 0;
        }
        long without = best(memo, weight, worth, count - 1, room);
        int left = room - weight[count - 1];
        return left < 0 ? without : Math.max(without, worth[count - 1] + best(memo, weight, worth, count - 1, left));
    }

    /** The results of one search. */
    private static final class BestMemo implements AutoCloseable {
        /** The last search's memo, emptied, since growing a new map costs more than a search does. */
        private static final AtomicReference<SoftReference<BestMemo>> SPARE = new AtomicReference<>();

        final Long2LongOpenHashMap results = new Long2LongOpenHashMap();

        static BestMemo take() {
            SoftReference<BestMemo> kept = SPARE.getAndSet(null);
            BestMemo spare = kept == null ? null : kept.get();
            return spare == null ? new BestMemo() : spare;
        }

        @Override
        public void close() {
            // Clearing a map costs its whole capacity, so one that is far too large is shrunk first.
            results.trim(2 * results.size());
            results.clear();
            SPARE.set(new SoftReference<>(this));
        }
    }
}
