package knapsack;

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

    /** Fills the table as far as {@code count}, and reads one result. */
    private static long fillBest(BestTable table, int[] weight, int[] worth, int count, int room) {
        for (; table.count <= Math.min(count, table.lastCount); table.count++) {
            fillRow(table, weight, worth, table.count);
        }
        return best(table, weight, worth, count, room);
    }

    private static void fillRow(BestTable table, int[] weight, int[] worth, int count) {
        long[] row = table.row(count);
        int room = 0;
        while (room <= table.lastRoom) {
            if (count > 0 && weight[count - 1] >= 0 && room >= weight[count - 1]) {
                // From here on, every call is a solved position.
                long[] previous = table.row(count - 1);
                int weightHere = weight[count - 1];
                int worthHere = worth[count - 1];
                for (; room <= table.lastRoom; room++) {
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

    /** The results of {@code best} for the last values of {@code count}, and how far the loops have come. */
    private static final class BestTable {
        final int lastCount;
        final int lastRoom;
        final long[][] rows;
        int count;

        BestTable(int lastCount, int lastRoom) {
            this.lastCount = lastCount;
            this.lastRoom = lastRoom;
            rows = new long[2][Math.max(0, lastRoom + 1)];
        }

        boolean isSolved(int count, int room) {
            return count >= 0 && count <= lastCount && room >= 0 && room <= lastRoom && count < this.count
                    && count >= this.count - 1;
        }

        long[] row(int count) {
            return rows[count & 1];
        }
    }
}
