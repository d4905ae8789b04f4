package solitairebench.patience.solvers;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.Optional;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.patience.PatienceStrategy;
import solitairebench.strategy.Solver;

/**
 * Recursion, memoised in one {@code double[]} whose index has the heights as its digits.
 *
 * <p>A lookup is a single load, but a shuffled deal scatters a thousand entries over 15 MiB, so most miss the cache. Pick
 * it when the map of {@code hash-memo} would outgrow the cache as well.
 */
public final class PackedArray implements PatienceStrategy {
    @Override
    public String id() {
        return "packed-array";
    }

    @Override
    public String description() {
        return "Recursion, with solved positions in one flat array";
    }

    @Override
    public Optional<String> declines(Deal deal) {
        return Moves.tableSize(deal) <= Moves.LARGEST_TABLE
                ? Optional.empty()
                : Optional.of("its table would pass the limit of 20 million entries");
    }

    @Override
    public Solver<Deal> newSolver(int threads) {
        return new Search();
    }

    private static final class Search implements Solver<Deal> {
        private static final double UNKNOWN = -1;

        /** Once one entry in so many is touched, wiping the whole array is quicker than listing more. */
        private static final int LISTED_SHARE = 16;

        private final Moves moves = new Moves();
        private final LongArrayList touched = new LongArrayList();
        private double[] memo = {};

        @Override
        public double solve(Deal deal) {
            if (touched.size() < memo.length / LISTED_SHARE) {
                touched.forEach(position -> memo[moves.index(position)] = UNKNOWN);
            } else {
                Arrays.fill(memo, UNKNOWN);
            }
            touched.clear();
            if (memo.length < Moves.tableSize(deal)) {
                // The old array is let go first, as the heap may not hold both.
                memo = new double[0];
                memo = new double[(int) Moves.tableSize(deal)];
                Arrays.fill(memo, UNKNOWN);
            }
            return chance(moves.start(deal));
        }

        private double chance(long position) {
            double known = memo[moves.index(position)];
            if (known != UNKNOWN) {
                return known;
            }
            double sum = 0;
            int choices = 0;
            for (var following = moves.after(position); following.hasNext(); choices++) {
                sum += chance(following.next());
            }
            double chance = position == Moves.CLEARED ? 1 : choices == 0 ? 0 : sum / choices;
            if (touched.size() < memo.length / LISTED_SHARE) {
                touched.add(position);
            }
            memo[moves.index(position)] = chance;
            return chance;
        }
    }
}
