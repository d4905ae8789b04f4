import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import solitairebench.recurrence.Recurrence;

/** The most worth that fits into a bag. */
public class Knapsack implements Recurrence<Knapsack.Items> {
    public record Items(int[] weight, int[] worth, int capacity) {}

    protected Items items;

    @Override
    public Map<String, Function<Random, Items>> workloads() {
        return Map.of(
                "any-weights", random -> items(random, 1),
                "steps-of-10", random -> items(random, 10),
                "steps-of-50", random -> items(random, 50));
    }

    private static Items items(Random random, int step) {
        int[] weight =
                random.ints(100, 1, 1000 / step).map(steps -> steps * step).toArray();
        return new Items(weight, random.ints(100, 1, 1000).toArray(), 20_000);
    }

    @Override
    public void load(Items input) {
        items = input;
    }

    @Override
    public long[] sizes() {
        return new long[] {items.weight().length + 1, items.capacity() + 1};
    }

    @Override
    public Number answer() {
        return best(items.weight().length, items.capacity());
    }

    protected long best(int count, int room) {
        try (BestMemo memo = BestMemo.take()) {
            return best(memo, count, room);
        }
    }

    private long best(BestMemo memo, int count, int room) {
        long key = ((long) count << 32) | (room & 0xFFFFFFFFL);
        long known = memo.results.get(key);
        if (known == 0 && !memo.results.containsKey(key)) {
            known = solveBest(memo, count, room);
            memo.results.put(key, known);
        }
        return known;
    }

    private long solveBest(BestMemo memo, int count, int room) {
        if (count == 0) {
            return 0;
        }
        long without = best(memo, count - 1, room);
        int left = room - items.weight()[count - 1];
        return left < 0 ? without : Math.max(without, items.worth()[count - 1] + best(memo, count - 1, left));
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
