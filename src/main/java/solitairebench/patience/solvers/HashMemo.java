package solitairebench.patience.solvers;

import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.patience.PatienceStrategy;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;

/**
 * Recursion, memoised in a primitive hash map.
 *
 * <p>Memory follows the positions reached, not the shape, so a shuffled deal's memo stays in the cache. Pick it when few
 * of the positions are reachable.
 */
public final class HashMemo implements PatienceStrategy {
    @Override
    public String id() {
        return "hash-memo";
    }

    @Override
    public String description() {
        return "Recursion, with solved positions in a hash map";
    }

    @Override
    public Solver<Deal> newSolver(int threads) {
        return new Search();
    }

    private static final class Search implements Solver<Deal> {
        private static final double UNKNOWN = -1;

        private final Moves moves = new Moves();
        private final Long2DoubleOpenHashMap memo = new Long2DoubleOpenHashMap();

        @Override
        public double solve(Deal deal) {
            memo.clear();
            return chance(moves.start(deal));
        }

        private double chance(long position) {
            double known = memo.getOrDefault(position, UNKNOWN);
            if (known != UNKNOWN) {
                return known;
            }
            double sum = 0;
            int choices = 0;
            for (var following = moves.after(position); following.hasNext(); choices++) {
                sum += chance(following.next());
            }
            double chance = position == Moves.CLEARED ? 1 : choices == 0 ? 0 : sum / choices;
            if (memo.size() == GaveUpException.MOST_POSITIONS) {
                throw GaveUpException.past(memo.size());
            }
            memo.put(position, chance);
            return chance;
        }
    }
}
