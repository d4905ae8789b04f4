package solitairebench.patience.solvers;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import solitairebench.patience.Deal;
import solitairebench.search.Search;

/**
 * {@code packed-array}: recursion memoised in one {@code double[]}, indexed by the heights as digits.
 *
 * <p>A lookup is a single load, but a standard deal scatters about a thousand of them over 15 MiB, so most miss the
 * cache. Pick it when a good part of the table is reachable.
 */
final class PackedArray implements Search<Deal> {
    private static final double UNKNOWN = -1;

    private final Piles piles = new Piles();
    private final IntArrayList touched = new IntArrayList();
    private @Nullable TableIndex shape;
    private double[] memo = {};

    @Override
    public double solve(Deal deal) {
        // Filling the whole table would cost many times more than solving a standard deal.
        for (int i = 0; i < touched.size(); i++) {
            memo[touched.getInt(i)] = UNKNOWN;
        }
        touched.clear();
        if (shape == null || !shape.fits(deal)) {
            var index = new TableIndex(deal);
            memo = new double[index.size()];
            Arrays.fill(memo, UNKNOWN);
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
                int next = index.after(position, moves, band);
                long lower = Piles.heightsAfter(heights, moves, band);
                double known = memo[next];
                sum += known != UNKNOWN ? known : search(index, next, lower, piles.topsAfter(tops, lower, moves, band));
                choices++;
            }
        }
        touched.add(position);
        memo[position] = heights == 0 ? 1 : choices == 0 ? 0 : sum / choices;
        return memo[position];
    }

    @Override
    public long positionsVisited() {
        return touched.size();
    }
}
