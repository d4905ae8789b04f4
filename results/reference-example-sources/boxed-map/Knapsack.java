package knapsack;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The most worth that fits into a bag. */
public final class Knapsack {
    private Knapsack() {}

    public static long best(int[] weight, int[] worth, int capacity) {
        Objects.requireNonNull(weight);
        Map<Long, Long> memo = new HashMap<>();
        return best(memo, weight, worth, weight.length, capacity);
    }

    private static long best(Map<Long, Long> memo, int[] weight, int[] worth, int count, int room) {
        // The odd factor keeps keys distinct, and stops those of a grid from sharing hash codes.
        long key = (((long) count << 32) | (room & 0xFFFFFFFFL)) * 0x9E3779B97F4A7C15L;
        Long known = memo.get(key);
        if (known == null) {
            known = solveBest(memo, weight, worth, count, room);
            memo.put(key, known);
        }
        return known;
    }

    private static long solveBest(Map<Long, Long> memo, int[] weight, int[] worth, int count, int room) {
        if (count == 0) {
            return 0;
        }
        long without = best(memo, weight, worth, count - 1, room);
        int left = room - weight[count - 1];
        return left < 0 ? without : Math.max(without, worth[count - 1] + best(memo, weight, worth, count - 1, left));
    }
}
