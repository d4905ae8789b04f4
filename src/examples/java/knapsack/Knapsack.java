package knapsack;

import solitairebench.recurrence.Memo;
import solitairebench.recurrence.Ranges;

/** The most worth that fits into a bag. */
public final class Knapsack {
    private Knapsack() {}

    public static long best(int[] weight, int[] worth, int capacity) {
        Ranges.of(0, weight.length).and(0, capacity);
        return best(weight, worth, weight.length, capacity);
    }

    @Memo
    private static long best(int[] weight, int[] worth, int count, int room) {
        if (count == 0) {
            return 0;
        }
        long without = best(weight, worth, count - 1, room);
        int left = room - weight[count - 1];
        return left < 0 ? without : Math.max(without, worth[count - 1] + best(weight, worth, count - 1, left));
    }
}
