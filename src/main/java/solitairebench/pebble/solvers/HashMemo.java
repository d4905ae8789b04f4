package solitairebench.pebble.solvers;

import it.unimi.dsi.fastutil.longs.Long2ByteOpenHashMap;
import java.util.Optional;
import solitairebench.pebble.Board;
import solitairebench.pebble.Jumps;
import solitairebench.pebble.PebbleStrategy;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;

/**
 * Recursion, memoised in a primitive hash map.
 *
 * <p>Memory follows the positions reached, so it takes boards that no table could hold, and a few boards stay in the
 * cache. On a large batch the map grows far beyond the table that it replaces.
 */
public final class HashMemo implements PebbleStrategy {
    private static final int MAX_LENGTH = Jumps.MAX_LENGTH;

    @Override
    public String id() {
        return "hash-memo";
    }

    @Override
    public String description() {
        return "Recursion, with solved positions in a hash map";
    }

    @Override
    public Optional<String> declines(Board board) {
        return board.length() <= MAX_LENGTH
                ? Optional.empty()
                : Optional.of("its keys hold boards of up to " + MAX_LENGTH + " cavities, not " + board.length());
    }

    @Override
    public Solver<Board> newSolver(int threads) {
        return new Search();
    }

    private static final class Search implements Solver<Board> {
        /** This mark is also the answer for a board without pebbles, which takes no search. */
        private static final byte UNKNOWN = 0;

        private final Jumps jumps = new Jumps();
        private final Long2ByteOpenHashMap memo = new Long2ByteOpenHashMap();

        @Override
        public void reset() {
            memo.clear();
        }

        @Override
        public double solve(Board board) {
            return fewest(jumps.start(board));
        }

        private int fewest(long position) {
            int known = memo.getOrDefault(jumps.key(position), UNKNOWN);
            if (known != UNKNOWN) {
                return known;
            }
            int fewest = Jumps.pebbles(position);
            for (var following = jumps.after(position); following.hasNext(); ) {
                fewest = Math.min(fewest, fewest(following.next()));
            }
            if (memo.size() == GaveUpException.MOST_POSITIONS) {
                throw GaveUpException.past(memo.size());
            }
            memo.put(jumps.key(position), (byte) fewest);
            return fewest;
        }
    }
}
