package solitairebench.patience.solvers;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import solitairebench.patience.Deal;
import solitairebench.search.Budget;
import solitairebench.strategy.Solver;

/**
 * Recursion memoised in one {@code double[]}, indexed by the heights as digits.
 *
 * <p>A lookup is a single load, but a standard deal scatters about a thousand of them over 15 MiB, so most miss the
 * cache. Pick it when few ranks make much of the table reachable.
 */
final class PackedArray implements Solver<Deal> {
    private final Piles piles = new Piles();
    private final IntArrayList touched = new IntArrayList();
    private @Nullable TableIndex shape;

    /** Holds probabilities negated, so that a new array's zero bits mean "unknown" and -0.0 means a certain loss. */
    private double[] memo = {};

    @Override
    public double solve(Deal deal) {
        forgetTouched();
        if (shape == null || !shape.fits(deal)) {
            var index = new TableIndex(deal);
            Budget.allocate((long) Double.BYTES * index.size(), () -> memo = new double[index.size()]);
            memo[0] = -1;
            shape = index;
        }
        piles.load(deal);
        return search(shape, shape.size() - 1, piles.fullHeights(), piles.tops(piles.fullHeights()));
    }

    private double search(TableIndex index, int position, long heights, long tops) {
        double sum = 0;
        int choices = 0;
        for (int band = 0; band < piles.bands(); band++) {
            for (long moves = Piles.moves(tops, band); moves != 0; moves &= moves - 1) {
                int a = Piles.firstPile(moves);
                int b = Piles.secondPile(moves, band);
                int next = position - index.weight(a) - index.weight(b);
                if (Double.doubleToRawLongBits(memo[next]) != 0) {
                    sum -= memo[next];
                } else {
                    long lowered = Piles.heightsAfter(heights, moves, band);
                    sum += search(index, next, lowered, piles.topsAfter(tops, lowered, a, b));
                }
                choices++;
            }
        }
        double probability = choices == 0 ? 0 : sum / choices;
        remember(position, probability);
        return probability;
    }

    private void remember(int position, double probability) {
        int capacity = touched.elements().length;
        if (touched.size() == capacity) {
            long bytes = (long) Double.BYTES * memo.length + 3L * Integer.BYTES * capacity;
            Budget.allocate(bytes, () -> touched.ensureCapacity(Math.max(1024, 2 * capacity)));
        }
        touched.add(position);
        memo[position] = -probability;
    }

    /** Filling the whole table would cost many times more than solving a standard deal. */
    private void forgetTouched() {
        for (int i = 0; i < touched.size(); i++) {
            memo[touched.getInt(i)] = 0;
        }
        touched.clear();
    }
}
