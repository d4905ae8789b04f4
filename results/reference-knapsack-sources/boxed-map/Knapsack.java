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
        return best(new HashMap<>(), count, room);
    }

    private long best(Map<Long, Long> memo, int count, int room) {
        // The odd factor keeps keys distinct, and stops those of a grid from sharing hash codes.
        long key = (((long) count << 32) | (room & 0xFFFFFFFFL)) * 0x9E3779B97F4A7C15L;
        Long known = memo.get(key);
        if (known == null) {
            known = solveBest(memo, count, room);
            memo.put(key, known);
        }
        return known;
    }

    private long solveBest(Map<Long, Long> memo, int count, int room) {
        if (count == 0) {
            return 0;
        }
        long without = best(memo, count - 1, room);
        int left = room - items.weight()[count - 1];
        return left < 0 ? without : Math.max(without, items.worth()[count - 1] + best(memo, count - 1, left));
    }
}
