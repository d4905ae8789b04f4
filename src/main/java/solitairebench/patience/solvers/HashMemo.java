package solitairebench.patience.solvers;

import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import solitairebench.patience.Deal;
import solitairebench.search.Budget;
import solitairebench.strategy.Solver;

/**
 * Recursion memoised in a primitive hash map, keyed by the heights.
 *
 * <p>Memory follows the positions reached, not the shape, so a standard deal's memo stays in the cache and no shape is
 * too large to try. Pick it for a deal that nothing else accepts.
 */
final class HashMemo implements Solver<Deal> {
    private static final double UNKNOWN = -1;

    /** Late enough that the estimate's cost does not show. */
    private static final int ESTIMATE_AT = 1 << 20;

    private final Piles piles = new Piles();
    private final Long2DoubleOpenHashMap memo = new BudgetedMap();

    HashMemo() {
        memo.defaultReturnValue(UNKNOWN);
    }

    @Override
    public double solve(Deal deal) {
        // Clearing keeps the capacity, so a warm solver allocates nothing.
        memo.clear();
        memo.put(0, 1);
        piles.load(deal);
        return search(piles.fullHeights(), piles.tops(piles.fullHeights()));
    }

    private double search(long heights, long tops) {
        double sum = 0;
        int choices = 0;
        for (int band = 0; band < piles.bands(); band++) {
            for (long moves = Piles.moves(tops, band); moves != 0; moves &= moves - 1) {
                long next = Piles.heightsAfter(heights, moves, band);
                double known = memo.get(next);
                if (known != UNKNOWN) {
                    sum += known;
                } else {
                    sum += search(
                            next, piles.topsAfter(tops, next, Piles.firstPile(moves), Piles.secondPile(moves, band)));
                }
                choices++;
            }
        }
        if (memo.size() >= Budget.POSITIONS
                || (memo.size() == ESTIMATE_AT && SearchSize.surelyExceeds(piles, Budget.POSITIONS))) {
            throw Budget.tooManyPositions(Budget.POSITIONS);
        }
        double probability = choices == 0 ? 0 : sum / choices;
        memo.put(heights, probability);
        return probability;
    }

    private static final class BudgetedMap extends Long2DoubleOpenHashMap {
        private static final long serialVersionUID = 1;

        BudgetedMap() {
            super(DEFAULT_INITIAL_SIZE, DEFAULT_LOAD_FACTOR);
        }

        @Override
        protected void rehash(int slots) {
            Budget.rehash((long) (Long.BYTES + Double.BYTES) * slots, () -> super.rehash(slots));
        }
    }
}
