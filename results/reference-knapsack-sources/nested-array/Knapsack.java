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
        long[] sizes = sizes();
        return best(new BestMemo(Math.toIntExact(sizes[0] - 1), Math.toIntExact(sizes[1] - 1)), count, room);
    }

    private long best(BestMemo memo, int count, int room) {
        if (!(count >= 0 && count <= memo.lastCount && room >= 0 && room <= memo.lastRoom)) {
            return solveBest(memo, count, room);
        }
        if (!memo.solved[count][room]) {
            memo.results[count][room] = solveBest(memo, count, room);
            memo.solved[count][room] = true;
        }
        return memo.results[count][room];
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
    private static final class BestMemo {
        final int lastCount;
        final int lastRoom;
        final long[][] results;
        final boolean[][] solved;

        BestMemo(int lastCount, int lastRoom) {
            this.lastCount = lastCount;
            this.lastRoom = lastRoom;
            if (Math.max(0, lastCount + 1.0) * Math.max(0, lastRoom + 1.0) > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("the ranges hold too many positions");
            }
            results = new long[Math.max(0, lastCount + 1)][Math.max(0, lastRoom + 1)];
            solved = new boolean[Math.max(0, lastCount + 1)][Math.max(0, lastRoom + 1)];
        }
    }
}
