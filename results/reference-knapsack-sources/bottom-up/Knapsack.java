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
        return fillBest(new BestTable(Math.toIntExact(sizes[0] - 1), Math.toIntExact(sizes[1] - 1)), count, room);
    }

    private long best(BestTable table, int count, int room) {
        if (table == null) {
            throw new IllegalStateException("a call of best leaves the ranges or comes before its turn");
        }
        // With no table to read, the rule can answer only a base case.
        return table.isSolved(count, room) ? table.row(count)[room] : solveBest(null, count, room);
    }

    /** Fills the table unless it is full, and reads one result. */
    private long fillBest(BestTable table, int count, int room) {
        for (; table.count <= table.lastCount; table.count++) {
            fillRow(table, table.count);
        }
        return best(table, count, room);
    }

    private void fillRow(BestTable table, int count) {
        long[] row = table.row(count);
        int room = 0;
        while (room <= table.lastRoom) {
            if (count > 0 && items.weight()[count - 1] >= 0 && room >= items.weight()[count - 1]) {
                // From here on, every call is a solved position.
                long[] previous = table.row(count - 1);
                int weightHere = items.weight()[count - 1];
                int worthHere = items.worth()[count - 1];
                for (; room <= table.lastRoom; room++) {
                    long without = previous[room];
                    int left = room - weightHere;
                    row[room] = Math.max(without, worthHere + previous[left]);
                }
            } else {
                row[room] = solveBest(table, count, room);
                room++;
            }
        }
    }

    private long solveBest(BestTable table, int count, int room) {
        if (count == 0) {
            return 0;
        }
        long without = best(table, count - 1, room);
        int left = room - items.weight()[count - 1];
        return left < 0 ? without : Math.max(without, items.worth()[count - 1] + best(table, count - 1, left));
    }

    /** The results of {@code best}, and how far the loops have come. */
    private static final class BestTable {
        final int lastCount;
        final int lastRoom;
        final long[][] rows;
        int count;

        BestTable(int lastCount, int lastRoom) {
            this.lastCount = lastCount;
            this.lastRoom = lastRoom;
            if (Math.max(0, lastCount + 1.0) * Math.max(0, lastRoom + 1.0) > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("the ranges hold too many positions");
            }
            rows = new long[Math.max(0, lastCount + 1)][Math.max(0, lastRoom + 1)];
        }

        boolean isSolved(int count, int room) {
            return count >= 0 && count <= lastCount && room >= 0 && room <= lastRoom && count < this.count;
        }

        long[] row(int count) {
            return rows[count];
        }
    }
}
