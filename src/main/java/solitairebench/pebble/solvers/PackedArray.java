package solitairebench.pebble.solvers;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Optional;
import solitairebench.pebble.Board;
import solitairebench.pebble.Jumps;
import solitairebench.pebble.PebbleStrategy;
import solitairebench.strategy.Solver;

/**
 * Recursion, memoised in one {@code byte[]} whose index has a bit for each cavity.
 *
 * <p>It visits only what is reachable, and a lookup is one load, but the array doubles with each cavity. It is the
 * search to pick for a few boards of the judges' lengths.
 */
public final class PackedArray implements PebbleStrategy {
    private static final int MAX_LENGTH = 26;

    @Override
    public String id() {
        return "packed-array";
    }

    @Override
    public String description() {
        return "Recursion, with solved positions in one flat array";
    }

    @Override
    public Optional<String> declines(Board board) {
        return board.length() <= MAX_LENGTH
                ? Optional.empty()
                : Optional.of("its table holds boards of up to " + MAX_LENGTH + " cavities, not " + board.length());
    }

    @Override
    public Solver<Board> newSolver(int threads) {
        return new Search();
    }

    private static final class Search implements Solver<Board> {
        /** This mark is also the answer for a board without pebbles, which takes no search. */
        private static final byte UNKNOWN = 0;

        /** Once one entry in so many is touched, wiping the whole array is quicker than listing more. */
        private static final int LISTED_SHARE = 128;

        private final Jumps jumps = new Jumps();

        private final IntArrayList touched = new IntArrayList();
        private final byte[][] byLength = new byte[MAX_LENGTH + 1][0];
        private byte[] memo = {};
        private boolean touchedMany;

        @Override
        public void reset() {
            if (touchedMany) {
                Arrays.stream(byLength).forEach(table -> Arrays.fill(table, UNKNOWN));
            } else {
                touched.forEach(key -> {
                    int marker = Integer.highestOneBit(key);
                    byLength[Integer.numberOfTrailingZeros(marker)][key - marker] = UNKNOWN;
                });
            }
            touched.clear();
            touchedMany = false;
        }

        @Override
        public double solve(Board board) {
            if (byLength[board.length()].length == 0) {
                byLength[board.length()] = new byte[1 << board.length()];
            }
            memo = byLength[board.length()];
            return fewest(jumps.start(board));
        }

        private int fewest(long position) {
            int known = memo[(int) position];
            if (known != UNKNOWN) {
                return known;
            }
            int fewest = Jumps.pebbles(position);
            for (var following = jumps.after(position); following.hasNext(); ) {
                fewest = Math.min(fewest, fewest(following.next()));
            }
            if (touched.size() < memo.length / LISTED_SHARE) {
                touched.add((int) jumps.key(position));
            } else {
                touchedMany = true;
            }
            memo[(int) position] = (byte) fewest;
            return fewest;
        }
    }
}
