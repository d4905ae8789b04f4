package solitairebench.patience.solvers;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import solitairebench.search.Budget;

/** Recognises a hopeless search in milliseconds, where using up the budget would take a minute. */
final class SearchSize {
    private static final long EVEN_PILES = 0x0F0F0F0F0F0F0F0FL;

    /** Late enough that the estimate's cost does not show. */
    private static final int ESTIMATE_AT = 1 << 20;

    private SearchSize() {}

    /** Gives up a search that has solved so many positions, if it has passed the budget or surely will. */
    static void requireWithinBudget(Piles piles, int solved) {
        if (solved >= Budget.POSITIONS || (solved == ESTIMATE_AT && surelyExceeds(piles, Budget.POSITIONS))) {
            throw Budget.tooManyPositions(Budget.POSITIONS);
        }
    }

    /**
     * The even and the odd piles can be played as two separate games, and every combination of their positions is
     * reachable in the whole game. So the product of their sizes is a lower bound.
     */
    static boolean surelyExceeds(Piles piles, int budget) {
        int enough = 16 * (int) Math.sqrt(budget);
        long even = count(piles, piles.fullHeights() & EVEN_PILES, enough);
        long odd = count(piles, piles.fullHeights() & ~EVEN_PILES, enough);
        return even * odd > budget;
    }

    private static int count(Piles piles, long heights, int enough) {
        var reached = new LongOpenHashSet();
        visit(piles, heights, reached, enough);
        return reached.size();
    }

    private static void visit(Piles piles, long heights, LongOpenHashSet reached, int enough) {
        if (reached.size() >= enough || !reached.add(heights)) {
            return;
        }
        long tops = piles.tops(heights);
        for (int band = 0; band < piles.bands(); band++) {
            for (long moves = Piles.moves(tops, band); moves != 0; moves &= moves - 1) {
                visit(piles, Piles.heightsAfter(heights, moves, band), reached, enough);
            }
        }
    }
}
