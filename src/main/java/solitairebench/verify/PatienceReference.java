package solitairebench.verify;

import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.Optional;
import solitairebench.patience.Deal;

/** Double Patience as the rules state it, in doubles. One instance serves one deal. */
public final class PatienceReference implements Oracle.Reference<Deal> {
    private static final int MOST_POSITIONS = 2_000_000;

    private final Long2DoubleOpenHashMap memo = new Long2DoubleOpenHashMap();

    @Override
    public Optional<Double> answer(Deal deal) {
        memo.clear();
        int[] heights = new int[deal.piles()];
        Arrays.fill(heights, deal.depth());
        double probability = search(deal, heights);
        return Double.isNaN(probability) ? Optional.empty() : Optional.of(probability);
    }

    @Override
    public int positions() {
        return memo.size();
    }

    /** Returns NaN once there are too many positions. */
    private double search(Deal deal, int[] heights) {
        long key = 0;
        for (int height : heights) {
            key = key * 16 + height;
        }
        if (memo.containsKey(key)) {
            return memo.get(key);
        }
        double sum = 0;
        int pairs = 0;
        for (int a = 0; a < heights.length; a++) {
            for (int b = 0; b < a && heights[a] > 0; b++) {
                if (heights[b] > 0 && deal.rank(a, heights[a] - 1) == deal.rank(b, heights[b] - 1)) {
                    heights[a]--;
                    heights[b]--;
                    sum += search(deal, heights);
                    heights[a]++;
                    heights[b]++;
                    pairs++;
                    if (memo.size() >= MOST_POSITIONS) {
                        return Double.NaN;
                    }
                }
            }
        }
        double probability = key == 0 ? 1 : sum / Math.max(1, pairs);
        memo.put(key, probability);
        return probability;
    }
}
