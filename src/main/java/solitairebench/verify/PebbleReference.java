package solitairebench.verify;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Optional;
import solitairebench.pebble.Board;

/** Pebble Solitaire as the rules state it, a cavity at a time. */
public final class PebbleReference implements Oracle.Reference<Board> {
    private static final int LONGEST = 40;
    private static final int MOST_POSITIONS = 6_000_000;

    private final Long2IntOpenHashMap memo = new Long2IntOpenHashMap();

    @Override
    public Optional<Double> answer(Board board) {
        if (board.length() > LONGEST || memo.size() >= MOST_POSITIONS) {
            return Optional.empty();
        }
        int fewest = search(board.toString().toCharArray());
        return fewest < 0 ? Optional.empty() : Optional.of((double) fewest);
    }

    @Override
    public int positions() {
        return memo.size();
    }

    /** Negative once there are too many positions. */
    private int search(char[] row) {
        long key = 1;
        int fewest = 0;
        for (char cavity : row) {
            key = 2 * key + (cavity == 'o' ? 1 : 0);
            fewest += cavity == 'o' ? 1 : 0;
        }
        if (memo.containsKey(key)) {
            return memo.get(key);
        }
        for (int over = 1; over + 1 < row.length; over++) {
            if (canJumpOver(row, over)) {
                fewest = Math.min(fewest, search(jumpOver(row, over)));
                if (memo.size() >= MOST_POSITIONS) {
                    return -1;
                }
            }
        }
        memo.put(key, fewest);
        return fewest;
    }

    static boolean canJumpOver(char[] row, int over) {
        return row[over] == 'o' && row[over - 1] != row[over + 1];
    }

    static char[] jumpOver(char[] row, int over) {
        char[] next = row.clone();
        next[over - 1] = row[over + 1];
        next[over] = '-';
        next[over + 1] = row[over - 1];
        return next;
    }
}
