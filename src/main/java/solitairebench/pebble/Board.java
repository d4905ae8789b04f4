package solitairebench.pebble;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import solitairebench.text.Printable;

/** An immutable row of cavities, each empty or holding a pebble. */
public final class Board {
    public static final int MAX_LENGTH = 10_000_000;

    private final int length;
    private final long[] words;

    /** The pebbles are the set bits below {@code length}. */
    public Board(int length, BitSet pebbles) {
        if (length < 1 || length > MAX_LENGTH || pebbles.length() > length) {
            throw new IllegalArgumentException("a board has 1 to 10,000,000 cavities, and no pebble outside them");
        }
        this.length = length;
        this.words = Arrays.copyOf(pebbles.toLongArray(), (length + Long.SIZE - 1) / Long.SIZE);
    }

    /**
     * Reads a row such as {@code "-oo-o"}.
     *
     * @throws IllegalArgumentException on a stray character, or a length out of range
     */
    public static Board parse(String row) {
        var pebbles = new BitSet();
        for (int i = 0; i < row.length(); i++) {
            if (!isCavity(row.charAt(i))) {
                throw new IllegalArgumentException(stray(row.charAt(i), i));
            }
            pebbles.set(i, isPebble(row.charAt(i)));
        }
        return new Board(row.length(), pebbles);
    }

    static boolean isPebble(int c) {
        return c == 'o' || c == 'O';
    }

    static boolean isCavity(int c) {
        return isPebble(c) || c == '-' || c == '.';
    }

    static String stray(int c, int cavity) {
        return "stray character " + Printable.quoted(Character.toString(c)) + " at cavity " + (cavity + 1)
                + ": a board is made of 'o' (pebble) and '-' (empty)";
    }

    public int length() {
        return length;
    }

    public boolean hasPebble(int cavity) {
        return ((words[Objects.checkIndex(cavity, length) / Long.SIZE] >>> cavity) & 1) != 0;
    }

    /** The 64 cavities from {@code 64 * index} on, the first in the lowest bit. */
    public long word(int index) {
        return words[index];
    }

    /** The row that {@link #parse} reads back. */
    @Override
    public String toString() {
        var row = new StringBuilder(length);
        for (int i = 0; i < length; i++) {
            row.append(hasPebble(i) ? 'o' : '-');
        }
        return row.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && length == board.length && Arrays.equals(words, board.words);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(words) + length;
    }
}
