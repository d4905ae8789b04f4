package solitairebench.patience.solvers;

import static solitairebench.patience.solvers.Piles.height;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Optional;
import solitairebench.patience.Deal;
import solitairebench.search.Budget;
import solitairebench.search.Limits;
import solitairebench.strategy.Solver;

/**
 * Recursion memoised in nine-dimensional arrays, a dimension for each pile: the textbook solution.
 *
 * <p>Java has only arrays of arrays, so each lookup chases eight references, and building a million small arrays takes
 * longer than solving thousands of deals. It shows what the obvious translation from C costs.
 */
final class NineDim implements Solver<Deal> {
    private static final long TABLE_BYTES = 39L << 20;

    private final Piles piles = new Piles();
    private final LongArrayList touched = new LongArrayList();
    private double[][][][][][][][][] memo = {};
    private boolean[][][][][][][][][] known = {};

    static Optional<String> declines(Deal deal) {
        return deal.piles() <= 9 && deal.depth() <= 4
                ? Optional.empty()
                : Optional.of("its arrays hold at most 9 piles of 4");
    }

    @Override
    public double solve(Deal deal) {
        Limits.require(declines(deal));
        if (known.length == 0) {
            Budget.allocate(TABLE_BYTES, this::buildTables);
        }
        forgetTouched();
        piles.load(deal);
        return search(piles.fullHeights(), piles.tops(piles.fullHeights()));
    }

    private void buildTables() {
        memo = new double[5][5][5][5][5][5][5][5][5];
        known = new boolean[5][5][5][5][5][5][5][5][5];
        memoRow(0)[0] = 1;
        knownRow(0)[0] = true;
    }

    private double search(long heights, long tops) {
        double sum = 0;
        int choices = 0;
        for (int band = 0; band < piles.bands(); band++) {
            for (long moves = Piles.moves(tops, band); moves != 0; moves &= moves - 1) {
                long next = Piles.heightsAfter(heights, moves, band);
                if (knownRow(next)[height(next, 0)]) {
                    sum += memoRow(next)[height(next, 0)];
                } else {
                    sum += search(
                            next, piles.topsAfter(tops, next, Piles.firstPile(moves), Piles.secondPile(moves, band)));
                }
                choices++;
            }
        }
        double probability = choices == 0 ? 0 : sum / choices;
        remember(heights, probability);
        return probability;
    }

    private void remember(long heights, double probability) {
        int capacity = touched.elements().length;
        if (touched.size() == capacity) {
            long bytes = TABLE_BYTES + 3L * Long.BYTES * capacity;
            Budget.allocate(bytes, () -> touched.ensureCapacity(Math.max(1024, 2 * capacity)));
        }
        touched.add(heights);
        memoRow(heights)[height(heights, 0)] = probability;
        knownRow(heights)[height(heights, 0)] = true;
    }

    private void forgetTouched() {
        for (int i = 0; i < touched.size(); i++) {
            long heights = touched.getLong(i);
            knownRow(heights)[height(heights, 0)] = false;
        }
        touched.clear();
    }

    private double[] memoRow(long h) {
        double[][][][][] half = memo[height(h, 8)][height(h, 7)][height(h, 6)][height(h, 5)];
        return half[height(h, 4)][height(h, 3)][height(h, 2)][height(h, 1)];
    }

    private boolean[] knownRow(long h) {
        boolean[][][][][] half = known[height(h, 8)][height(h, 7)][height(h, 6)][height(h, 5)];
        return half[height(h, 4)][height(h, 3)][height(h, 2)][height(h, 1)];
    }
}
