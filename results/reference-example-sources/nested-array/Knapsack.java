package knapsack;

/** The most worth that fits into a bag. */
public final class Knapsack {
    private Knapsack() {}

    public static long best(int[] weight, int[] worth, int capacity) {
        BestMemo memo = new BestMemo(weight.length, capacity);
        return best(memo, weight, worth, weight.length, capacity);
    }

    private static long best(BestMemo memo, int[] weight, int[] worth, int count, int room) {
        if (!(count >= 0 && count <= memo.lastCount && room >= 0 && room <= memo.lastRoom)) {
            return solveBest(memo, weight, worth, count, room);
        }
        if (!memo.solved[count][room]) {
            memo.results[count][room] = solveBest(memo, weight, worth, count, room);
            memo.solved[count][room] = true;
        }
        return memo.results[count][room];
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
