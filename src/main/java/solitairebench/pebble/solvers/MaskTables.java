package solitairebench.pebble.solvers;

import java.util.Optional;
import solitairebench.pebble.Board;

/** A table with a byte for each mask, for each board length, allocated on first use. */
final class MaskTables {
    static final int MAX_LENGTH = 26;

    private final byte[][] tables = new byte[MAX_LENGTH + 1][0];

    static Optional<String> declines(Board board) {
        return board.length() <= MAX_LENGTH
                ? Optional.empty()
                : Optional.of("its table holds boards of up to " + MAX_LENGTH + " cavities, not " + board.length());
    }

    byte[] forLength(int length) {
        if (tables[length].length == 0) {
            tables[length] = new byte[1 << length];
        }
        return tables[length];
    }
}
