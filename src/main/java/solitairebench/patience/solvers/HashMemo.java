package solitairebench.patience.solvers;

import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import solitairebench.patience.Deal;
import solitairebench.search.Search;

/**
 * {@code hash-memo}: recursion memoised in a primitive hash map, keyed by the heights.
 *
 * <p>Memory follows the positions reached, not the shape, so a standard deal's memo stays in the cache and no shape is
 * too large to try. Pick it when few of the positions are reachable.
 */
final class HashMemo implements Search<Deal> {
    private static final double UNKNOWN = -1;

    private final Piles piles = new Piles();
    private final Long2DoubleOpenHashMap memo = new Long2DoubleOpenHashMap();

    @Override
    public double solve(Deal deal) {
        // Clearing keeps the capacity, so a warm solver allocates nothing.
        memo.clear();
        piles.load(deal);
        return search(piles.fullHeights(), piles.tops(piles.fullHeights()));
    }

    private double search(long heights, long tops) {
        double sum = 0;
        int choices = 0;
        for (int band = 0; band < piles.bands(); band++) {
            for (long moves = Piles.moves(tops, band); moves != 0; moves &= moves - 1) {
                long next = Piles.heightsAfter(heights, moves, band);
                double known = memo.getOrDefault(next, UNKNOWN);
                sum += known != UNKNOWN ? known : search(next, piles.topsAfter(tops, next, moves, band));
                choices++;
            }
        }
        SearchSize.requireWithinBudget(piles, memo.size());
        double chance = heights == 0 ? 1 : choices == 0 ? 0 : sum / choices;
        memo.put(heights, chance);
        return chance;
    }

    @Override
    public long positionsVisited() {
        return memo.size();
    }
}
