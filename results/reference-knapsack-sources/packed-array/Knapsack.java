import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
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
        long[] sizes2 = sizes();
        try (BestMemo memo = new BestMemo(sizes2[0] - 1, sizes2[1] - 1)) {
            return best(memo, count, room);
        }
    }

    private long best(BestMemo memo, int count, int room) {
        if (count == 0) {
            return 0;
        }
        if (!memo.holds(count, room)) {
            Object position = Arrays.asList(count, room);
            if (!memo.rest.containsKey(position)) {
                memo.rest.put(position, solveBest(memo, count, room));
            }
            return memo.rest.get(position);
        }
        int index = memo.indexOf(count, room);
        long known = memo.cells[index];
        if (known == BestMemo.UNKNOWN) {
            known = solveBest(memo, count, room);
            memo.put(index, known);
        }
        return known;
    }

    private long solveBest(BestMemo memo, int count, int room) {
        long without = best(memo, count - 1, room);
        int left = room - items.weight()[count - 1];
        return left < 0 ? without : Math.max(without, items.worth()[count - 1] + best(memo, count - 1, left));
    }

    /** The results of one search, in one flat array. Where that would be too large, a map holds them. */
    private static final class BestMemo implements AutoCloseable {
        /** Stands for an unsolved position. A result that happens to equal it is only solved again. */
        static final long UNKNOWN = 0x8D3A_5C71_E29B_46F3L;

        /** The memory of the last search, which one caller at a time takes over. */
        private static final AtomicReference<SoftReference<BestMemo>> SPARE =
                new AtomicReference<>(new SoftReference<>(null));

        final long[] cells;
        final Map<Object, Long> rest = new HashMap<>();
        final int countSize;
        final int roomSize;
        private final int[] touched;
        private int stored;

        BestMemo(long lastCount, long lastRoom) {
            double entries = Math.max(0, lastCount + 1.0) * Math.max(0, lastRoom + 1.0);
            long mostBytes = Math.min(Runtime.getRuntime().maxMemory() / 2, Integer.MAX_VALUE);
            boolean fits = entries > 0 && entries * 8 < mostBytes;
            countSize = fits ? (int) (lastCount + 1) : 0;
            roomSize = fits ? (int) (lastRoom + 1) : 0;
            BestMemo spare = SPARE.getAndSet(new SoftReference<>(null)).get();
            boolean reused = spare != null && spare.cells.length >= countSize * roomSize;
            cells = reused ? spare.cells : new long[countSize * roomSize];
            touched = reused ? spare.touched : new int[countSize * roomSize / 16];
            if (!reused) {
                wipe();
            }
        }

        boolean holds(int count, int room) {
            return count >= 0 && count < countSize && room >= 0 && room < roomSize;
        }

        int indexOf(int count, int room) {
            return count * roomSize + room;
        }

        void put(int index, long result) {
            if (stored < touched.length) {
                touched[stored++] = index;
            }
            cells[index] = result;
        }

        private void wipe() {
            Arrays.fill(cells, 0, countSize * roomSize, UNKNOWN);
        }

        /** A search that touched few cells wipes only those. */
        @Override
        public void close() {
            if (stored == touched.length) {
                wipe();
            } else {
                for (int place = 0; place < stored; place++) {
                    cells[touched[place]] = UNKNOWN;
                }
            }
            SPARE.set(new SoftReference<>(this));
        }
    }
}
