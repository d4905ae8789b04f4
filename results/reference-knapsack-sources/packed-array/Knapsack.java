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
        long[] sizes = sizes();
        try (BestMemo memo = new BestMemo(Math.toIntExact(sizes[0] - 1), Math.toIntExact(sizes[1] - 1))) {
            return best(memo, count, room);
        }
    }

    private long best(BestMemo memo, int count, int room) {
        if (!(count >= 0 && count <= memo.lastCount && room >= 0 && room <= memo.lastRoom)) {
            return solveBest(memo, count, room);
        }
        int index = count * (memo.lastRoom + 1) + room;
        if ((memo.solved[index >>> 6] & (1L << index)) != 0) {
            return memo.results[index];
        }
        long result = solveBest(memo, count, room);
        memo.results[index] = result;
        memo.solved[index >>> 6] |= 1L << index;
        return result;
    }

    private long solveBest(BestMemo memo, int count, int room) {
        if (count == 0) {
            return 0;
        }
        long without = best(memo, count - 1, room);
        int left = room - items.weight()[count - 1];
        return left < 0 ? without : Math.max(without, items.worth()[count - 1] + best(memo, count - 1, left));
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
