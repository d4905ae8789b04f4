package solitairebench.pebble;

/**
 * The moves of a board of up to 63 cavities, for a search that has only its memo left to write.
 *
 * <p>A position is a {@code long} with a bit for each cavity that holds a pebble. So it is its own index in a table for
 * boards of one length.
 *
 * <p>One instance takes one board after another. Between two calls of {@link #start}, any number of threads may read it.
 */
public final class Jumps {
    /** The most cavities that a position holds. */
    public static final int MAX_LENGTH = 63;

    private long marker;
    private long starts;

    /**
     * Takes up a board, and returns its first position.
     *
     * @throws IllegalArgumentException if the board is too long
     */
    public long start(Board board) {
        if (board.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a position holds up to 63 cavities, not " + board.length());
        }
        marker = 1L << board.length();
        starts = (marker - 1) >>> 2;
        return board.word(0);
    }

    /** The positions that follow, one for each possible jump. Once it is compiled, this allocates nothing. */
    public Following after(long position) {
        // A jump starts at each oo- and -oo: a pebble in the middle, and ends that differ.
        return new Following(position, (position >>> 1) & (position ^ (position >>> 2)) & starts);
    }

    /** The pebbles left. */
    public static int pebbles(long position) {
        return Long.bitCount(position);
    }

    /** A position under a bit that gives its board's length, so that boards of any lengths can share a map. */
    public long key(long position) {
        return marker | position;
    }

    /** Walks the positions that follow one. */
    public static final class Following {
        private final long position;
        private long jumps;

        private Following(long position, long jumps) {
            this.position = position;
            this.jumps = jumps;
        }

        /** Whether any is left. */
        public boolean hasNext() {
            return jumps != 0;
        }

        /** The next one, which must exist. */
        public long next() {
            long first = Long.lowestOneBit(jumps);
            jumps &= jumps - 1;
            // In either direction, a jump inverts its three cavities.
            return position ^ (7 * first);
        }
    }
}
