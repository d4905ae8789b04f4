package solitairebench.patience.solvers;

/**
 * Positions and sets of moves, each as one word, laid out so that two shifts find every move.
 *
 * <p>A position holds the exposed cards of ten ranks in planes of ten bits: cards 0, 1, 2, 3, and 0 again. Comparing
 * each plane with the next gives the pairs 0-1, 1-2, 2-3 and 3-0, and with the next but one 0-2 and 1-3. Those are the
 * six planes of a set of moves. The three ranks left over lie at the top of a position, in planes of three bits.
 */
final class MoveWords {
    /** The ranks that a set of moves has room for. */
    static final int RANKS = 10;

    /** A move that changes nothing. */
    static final int STAY = 6 * RANKS;

    /** In a table of effects, a move's entry is the exposed cards that it flips; this far on, the moves it allows. */
    static final int ALLOWS = Long.SIZE;

    static final int EFFECTS = 2 * Long.SIZE;

    private static final int OVERFLOW = 5 * RANKS;
    private static final int[] TO_TWIN_PLANE = {2, 2, -2, -2, 1, -1};
    private static final long[] EXPOSING = new long[Long.SIZE];

    static {
        for (int card = 0; card < EXPOSING.length; card++) {
            EXPOSING[card] = positionOf(1L << card);
        }
    }

    private MoveWords() {}

    /** The position in which just this card is exposed. */
    static long exposing(int card) {
        return EXPOSING[card & (Long.SIZE - 1)];
    }

    /** The position in which these {@link CardBits} are exposed. */
    static long positionOf(long cards) {
        long position = (cards & planes(1)) << (4 * RANKS);
        for (int card = 0; card < 4; card++) {
            long plane = cards >>> (CardBits.PLANE * card);
            position |= ((plane & planes(1)) << (RANKS * card)) | (((plane >>> RANKS) & 7) << (OVERFLOW + 3 * card));
        }
        return position;
    }

    /** The moves of a position's first ten ranks. */
    static long among(long position) {
        long neighbours = position & (position >>> RANKS) & planes(4);
        long opposites = position & (position >>> (2 * RANKS)) & planes(2);
        return neighbours | (opposites << (4 * RANKS));
    }

    /** The moves of its other three ranks, as if they were the first three. */
    static long amongOverflow(long position) {
        long cards = position >>> OVERFLOW;
        long first = cards & 7;
        return among(first
                | (((cards >>> 3) & 7) << RANKS)
                | (((cards >>> 6) & 7) << (2 * RANKS))
                | ((cards >>> 9) << (3 * RANKS))
                | (first << (4 * RANKS)));
    }

    /** The moves that these {@link Pairings} are made of. */
    static long of(long pairings) {
        long neighbours = plane(pairings, 1) | (plane(pairings, 3) << RANKS);
        long opposites = plane(pairings, 2) | (plane(pairings, 2) << RANKS);
        return neighbours | (neighbours << (2 * RANKS)) | (opposites << (4 * RANKS));
    }

    /** The other move of a move's pairing. */
    static int twin(int move) {
        return move + RANKS * TO_TWIN_PLANE[move / RANKS];
    }

    /** Fills in a table with the moves of ten ranks, from the place {@code first} on. All of them allow {@code kept}. */
    static void listEffects(long[] words, int table, int first, CardBits cards, Pairings pairings, long kept) {
        words[table + ALLOWS + STAY] = -1;
        long[] flip = cards.flip;
        for (long ranks = (cards.ranks >>> first) & planes(1); ranks != 0; ranks &= ranks - 1) {
            int rank = Long.numberOfTrailingZeros(ranks);
            int a = first + rank;
            int b = a + CardBits.PLANE;
            int c = b + CardBits.PLANE;
            int d = c + CardBits.PLANE;
            int at = table + rank;
            list(words, at, 0, 2, flip[a] ^ flip[b], flip[c] ^ flip[d], of(pairings.compatibleWith(b)) | kept);
            list(words, at, 4, 5, flip[a] ^ flip[c], flip[b] ^ flip[d], of(pairings.compatibleWith(c)) | kept);
            list(words, at, 3, 1, flip[a] ^ flip[d], flip[b] ^ flip[c], of(pairings.compatibleWith(d)) | kept);
        }
    }

    /** Lists the two moves of one pairing. */
    private static void list(long[] words, int at, int plane, int twin, long flip, long twinFlip, long allowed) {
        words[at + RANKS * plane] = flip;
        words[at + RANKS * twin] = twinFlip;
        words[at + ALLOWS + RANKS * plane] = allowed;
        words[at + ALLOWS + RANKS * twin] = allowed;
    }

    private static long plane(long pairings, int pairing) {
        return (pairings >>> (CardBits.PLANE * pairing)) & planes(1);
    }

    private static long planes(int count) {
        return (1L << (RANKS * count)) - 1;
    }
}
