package solitairebench.pebble.solvers;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import solitairebench.pebble.Board;
import solitairebench.search.Search;

/**
 * {@code packed-array}: recursion memoised in an array indexed by the bit mask.
 *
 * <p>It visits only what is reachable, and a lookup is one load, but the array doubles with each cavity. It is the
 * search to pick for boards of the judges' lengths.
 */
final class PackedMaskArray implements Search<Board> {
    /** Past this many entries, filling the tables is quicker than undoing each entry. */
    private static final int MOST_TOUCHED = 1 << 17;

    private final MaskTables tables = new MaskTables();
    private final BitSet lengthsUsed = new BitSet();

    /** Masks, each under a marker bit that gives its length. */
    private final IntArrayList touched = new IntArrayList();

    private long visited;

    @Override
    public double solve(Board board) {

        lengthsUsed.set(board.length());
        return search(tables.forLength(board.length()), (int) board.word(0), Jumps.starts(board.length()));
    }

    /** Zero in the memo means unknown. It is the answer only for the empty board, which takes no search. */
    private int search(byte[] memo, int mask, long starts) {
        if (memo[mask] != 0) {
            return memo[mask];
        }
        int fewest = Integer.bitCount(mask);
        for (long jumps = Jumps.of(mask, starts); jumps != 0; jumps &= jumps - 1) {
            fewest = Math.min(fewest, search(memo, (int) Jumps.after(mask, jumps), starts));
        }
        if (visited++ < MOST_TOUCHED) {
            touched.add(memo.length | mask);
        }
        memo[mask] = (byte) fewest;
        return fewest;
    }

    @Override
    public void reset() {
        if (visited <= MOST_TOUCHED) {
            for (int i = 0; i < touched.size(); i++) {
                int marker = Integer.highestOneBit(touched.getInt(i));
                tables.forLength(Integer.numberOfTrailingZeros(marker))[touched.getInt(i) ^ marker] = 0;
            }
        } else {
            lengthsUsed.stream().forEach(length -> Arrays.fill(tables.forLength(length), (byte) 0));
        }
        touched.clear();
        lengthsUsed.clear();
        visited = 0;
    }

    @Override
    public long positionsVisited() {
        return visited;
    }
}
