package solitairebench.patience.tuned.sweep;

/**
 * What each move of ten ranks does, by the number of its bit. A move has two words: the exposed cards that it flips
 * and, {@link #KEEPS_OPEN} further on, the moves that stay open after it.
 */
final class MoveTable {
    static final int KEEPS_OPEN = Long.SIZE;
    static final int WORDS = 2 * Long.SIZE;

    private MoveTable() {}

    /**
     * Fills in the table at {@code table}, for the ranks from the place {@code first} on. No move closes {@code kept}.
     */
    static void fill(long[] words, int table, int first, CardBits cards, Pairings pairings, long kept) {
        words[table + KEEPS_OPEN + MoveWords.STAY] = -1;
        long[] flip = cards.flip;
        for (long ranks = (cards.ranks >>> first) & MoveWords.ONE_PLANE; ranks != 0; ranks &= ranks - 1) {
            int rank = Long.numberOfTrailingZeros(ranks);
            int a = first + rank;
            int b = a + CardBits.LANE;
            int c = b + CardBits.LANE;
            int d = c + CardBits.LANE;
            int at = table + rank;
            put(
                    words,
                    at,
                    MoveWords.PAIR_01,
                    flip[a] ^ flip[b],
                    flip[c] ^ flip[d],
                    MoveWords.of(pairings.compatibleWith(b)) | kept);
            put(
                    words,
                    at,
                    MoveWords.PAIR_02,
                    flip[a] ^ flip[c],
                    flip[b] ^ flip[d],
                    MoveWords.of(pairings.compatibleWith(c)) | kept);
            put(
                    words,
                    at,
                    MoveWords.PAIR_30,
                    flip[a] ^ flip[d],
                    flip[b] ^ flip[c],
                    MoveWords.of(pairings.compatibleWith(d)) | kept);
        }
    }

    /** Puts in the two moves of one pairing. */
    private static void put(long[] words, int at, int pair, long flip, long twinFlip, long open) {
        int twin = MoveWords.twinOf(pair);
        words[at + pair] = flip;
        words[at + twin] = twinFlip;
        words[at + KEEPS_OPEN + pair] = open;
        words[at + KEEPS_OPEN + twin] = open;
    }
}
