package solitairebench.pebble.solvers;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import solitairebench.pebble.Board;
import solitairebench.pebble.Jumps;
import solitairebench.pebble.PebbleStrategy;
import solitairebench.strategy.Solver;

/**
 * The array of {@code packed-array} without the recursion. A jump removes a pebble, so it solves every board of a
 * length, reachable or not, from the fewest pebbles up.
 *
 * <p>The first board of a length pays for the whole table and every later one is a lookup. Pick it for batches that
 * would reach a good part of the table anyway.
 */
public final class BottomUp implements PebbleStrategy {
    private static final int MAX_LENGTH = 26;

    @Override
    public String id() {
        return "bottom-up";
    }

    @Override
    public String description() {
        return "No recursion: every position, from the fewest pebbles up";
    }

    @Override
    public Optional<String> declines(Board board) {
        return board.length() <= MAX_LENGTH
                ? Optional.empty()
                : Optional.of("its table holds boards of up to " + MAX_LENGTH + " cavities, not " + board.length());
    }

    @Override
    public Solver<Board> newSolver(int threads) {
        return new Table();
    }

    /** A position's low bits are its column, and its high bits its row. A list of all by their pebbles would outgrow the table. */
    private static final class Table implements Solver<Board> {
        private final Jumps jumps = new Jumps();
        private final byte[][] byLength = new byte[MAX_LENGTH + 1][0];
        private final BitSet lengthsFilled = new BitSet();
        private byte[] memo = {};
        private int columnBits;

        /** The columns are grouped by their number of pebbles. */
        private int[][] columns = {{0}};

        @Override
        public void reset() {
            lengthsFilled.clear();
        }

        @Override
        public double solve(Board board) {
            int length = board.length();
            long start = jumps.start(board);
            if (!lengthsFilled.get(length)) {
                layOut(length);
                for (int pebbles = 0; pebbles <= length; pebbles++) {
                    fillLevel(pebbles);
                }
                lengthsFilled.set(length);
            }
            return byLength[length][(int) start];
        }

        private void fillLevel(int pebbles) {
            for (int row = 0; row < memo.length >> columnBits; row++) {
                fillRow(row, pebbles);
            }
        }

        /** A method of its own, since a loop that is compiled while it runs can be much slower. */
        private void fillRow(int row, int pebbles) {
            int inColumn = pebbles - Integer.bitCount(row);
            if (inColumn >= 0 && inColumn <= columnBits) {
                for (int column : columns[inColumn]) {
                    int position = (row << columnBits) | column;
                    memo[position] = (byte) fewest(position);
                }
            }
        }

        private int fewest(long position) {
            int fewest = Jumps.pebbles(position);
            for (var following = jumps.after(position); following.hasNext(); ) {
                fewest = Math.min(fewest, memo[(int) following.next()]);
            }
            return fewest;
        }

        private void layOut(int length) {
            if (byLength[length].length == 0) {
                byLength[length] = new byte[1 << length];
            }
            memo = byLength[length];
            if (columnBits != (length + 1) / 2) {
                columnBits = (length + 1) / 2;
                columns = new int[columnBits + 1][];
                Arrays.setAll(
                        columns,
                        pebbles -> IntStream.range(0, 1 << columnBits)
                                .filter(column -> Integer.bitCount(column) == pebbles)
                                .toArray());
            }
        }
    }
}
