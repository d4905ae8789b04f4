package knapsack;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;

/** The most worth that fits into a bag. */
public final class Knapsack {
    private Knapsack() {}

    public static long best(int[] weight, int[] worth, int capacity) {
        BestTable table = new BestTable(weight.length, capacity);
        return fillBest(table, weight, worth, weight.length, capacity);
    }

    private static long best(BestTable table, int[] weight, int[] worth, int count, int room) {
        if (table == null) {
            throw new IllegalStateException("a call of best leaves the ranges or comes before its turn");
        }
        // With no table to read, the rule can answer only a base case.
        return table.isSolved(count, room) ? table.row(count)[room] : solveBest(null, weight, worth, count, room);
    }

    /** Fills the table unless it is full, and reads one result. */
    private static long fillBest(BestTable table, int[] weight, int[] worth, int count, int room) {
        // No call goes ahead in count or room, so the tiles on a diagonal are independent.
        int strips = table.rows.length * (table.lastRoom + 1) < 50_000
                ? 1 : ForkJoinPool.getCommonPoolParallelism() + 1;
        int bands = strips == 1 ? 1 : 4 * strips;
        for (int wave = 0; !table.filled && wave < bands + strips - 1; wave++) {
            List<ForkJoinTask<?>> tasks = new ArrayList<>();
            for (int strip = Math.max(0, wave - bands + 1); strip < Math.min(wave + 1, strips); strip++) {
                BestTable part = new BestTable(table, wave - strip, bands, strip, strips);
                tasks.add(ForkJoinTask.adapt(() -> fillPart(part, weight, worth)));
            }
            ForkJoinTask.invokeAll(tasks);
        }
        table.filled = true;
        return best(table, weight, worth, count, room);
    }

    private static void fillPart(BestTable table, int[] weight, int[] worth) {
        for (; table.count < table.endCount; table.count++) {
            fillRow(table, weight, worth, table.count);
        }
    }

    private static void fillRow(BestTable table, int[] weight, int[] worth, int count) {
        long[] row = table.row(count);
        int room = table.fromRoom;
        while (room <= table.toRoom) {
            if (count > 0 && weight[count - 1] >= 0 && room >= weight[count - 1]) {
                // From here on, every call is a solved position.
                long[] previous = table.row(count - 1);
                int weightHere = weight[count - 1];
                int worthHere = worth[count - 1];
                for (; room <= table.toRoom; room++) {
                    long without = previous[room];
                    int left = room - weightHere;
                    row[room] = Math.max(without, worthHere + previous[left]);
                }
            } else {
                row[room] = solveBest(table, weight, worth, count, room);
                room++;
            }
        }
    }

    private static long solveBest(BestTable table, int[] weight, int[] worth, int count, int room) {
        if (count == 0) {
            return 0;
        }
        long without = best(table, weight, worth, count - 1, room);
        int left = room - weight[count - 1];
        return left < 0 ? without : Math.max(without, worth[count - 1] + best(table, weight, worth, count - 1, left));
    }

    /** The results of {@code best}, and how far the loops have come. */
    private static final class BestTable {
        final int lastCount;
        final int lastRoom;
        final long[][] rows;
        int count;
        int endCount;
        int fromRoom;
        int toRoom;
        boolean filled;

        BestTable(int lastCount, int lastRoom) {
            this.lastCount = lastCount;
            this.lastRoom = lastRoom;
            if (Math.max(0, lastCount + 1.0) * Math.max(0, lastRoom + 1.0) > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("the ranges hold too many positions");
            }
            rows = new long[Math.max(0, lastCount + 1)][Math.max(0, lastRoom + 1)];
        }

        /** A part of a table, for one thread. It shares the cells of the whole. */
        BestTable(BestTable whole, int band, int bands, int strip, int strips) {
            lastCount = whole.lastCount;
            lastRoom = whole.lastRoom;
            rows = whole.rows;
            count = share(lastCount + 1, band, bands);
            endCount = share(lastCount + 1, band + 1, bands);
            fromRoom = share(lastRoom + 1, strip, strips);
            toRoom = share(lastRoom + 1, strip + 1, strips) - 1;
        }

        private static int share(int length, int part, int parts) {
            return (int) ((long) length * part / parts);
        }

        boolean isSolved(int count, int room) {
            return count >= 0 && count <= lastCount && room >= 0 && room <= lastRoom
                    && (filled || (count < this.count && room <= toRoom));
        }

        long[] row(int count) {
            return rows[count];
        }
    }
}
