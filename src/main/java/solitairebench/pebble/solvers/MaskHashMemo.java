package solitairebench.pebble.solvers;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Optional;
import solitairebench.pebble.Board;
import solitairebench.search.Budget;
import solitairebench.search.Search;
import solitairebench.strategy.GaveUpException;

/**
 * {@code hash-memo}: recursion memoised in a primitive hash map, keyed by the bit mask under a marker bit that gives the length.
 *
 * <p>Memory follows the positions reached, so it takes boards that no table could hold, and a few boards stay in the
 * cache. On a large batch the map grows far beyond the table that it replaces.
 */
final class MaskHashMemo implements Search<Board> {
    private static final int MAX_LENGTH = 63;
    private static final int UNKNOWN = -1;

    private final Long2IntOpenHashMap memo = new Long2IntOpenHashMap();

    static Optional<String> declines(Board board) {
        return board.length() <= MAX_LENGTH
                ? Optional.empty()
                : Optional.of("its keys hold boards of up to " + MAX_LENGTH + " cavities, not " + board.length());
    }

    @Override
    public double solve(Board board) {

        boolean alone = memo.isEmpty();
        try {
            return search(board.word(0) | (1L << board.length()), Jumps.starts(board.length()));
        } catch (GaveUpException | OutOfMemoryError e) {
            reset();
            if (alone) {
                throw e;
            }
            // What earlier boards left in the memo must not count against this one.
            return solve(board);
        }
    }

    private int search(long key, long starts) {
        int known = memo.getOrDefault(key, UNKNOWN);
        if (known != UNKNOWN) {
            return known;
        }
        int fewest = Long.bitCount(key) - 1;
        for (long jumps = Jumps.of(key, starts); jumps != 0; jumps &= jumps - 1) {
            fewest = Math.min(fewest, search(Jumps.after(key, jumps), starts));
        }
        if (memo.size() >= Budget.POSITIONS) {
            throw Budget.tooManyPositions(Budget.POSITIONS);
        }
        memo.put(key, fewest);
        return fewest;
    }

    /** Keeps the capacity, so a warm solver allocates nothing. */
    @Override
    public void reset() {
        memo.clear();
    }

    @Override
    public long positionsVisited() {
        return memo.size();
    }
}
