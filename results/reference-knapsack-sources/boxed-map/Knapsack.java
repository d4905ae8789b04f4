import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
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
        BestMemo memo = new BestMemo(sizes2[0] - 1, sizes2[1] - 1);
        return best(memo, count, room);
    }

    private long best(BestMemo memo, int count, int room) {
        if (count == 0) {
            return 0;
        }
        Object key = memo.holds(count, room) ? memo.indexOf(count, room) : Arrays.asList(count, room);
        Long known = memo.results.get(key);
        if (known == null) {
            known = solveBest(memo, count, room);
            memo.results.put(key, known);
        }
        return known;
    }

    private long solveBest(BestMemo memo, int count, int room) {
        long without = best(memo, count - 1, room);
        int left = room - items.weight()[count - 1];
        return left < 0 ? without : Math.max(without, items.worth()[count - 1] + best(memo, count - 1, left));
    }

    /** The results of one search, by the numbers of their positions. */
    private static final class BestMemo {
        final Map<Object, Long> results = new HashMap<>();
        final long countSize;
        final long roomSize;

        BestMemo(long lastCount, long lastRoom) {
            boolean fits = Math.max(0, lastCount + 1.0) * Math.max(0, lastRoom + 1.0) < 0x1p62;
            countSize = fits ? lastCount + 1 : 0;
            roomSize = fits ? lastRoom + 1 : 0;
        }

        boolean holds(int count, int room) {
            return count >= 0 && count < countSize && room >= 0 && room < roomSize;
        }

        long indexOf(int count, int room) {
            return count * roomSize + room;
        }
    }
}
