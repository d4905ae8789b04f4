package solitairebench.patience.tuned.sweep;

import solitairebench.patience.Deal;

/**
 * Positions and sets of moves, each as one word, laid out so that two shifts find every move. The package's page draws
 * them.
 *
 * <p>Comparing each plane of a position with the next gives the pairs 0-1, 1-2, 2-3 and 3-0, and with the next but one
 * 0-2 and 1-3. Those are the six planes of a set of moves.
 */
final class MoveWords {
    /** The width of a plane, and so the ranks that a set of moves has room for. */
    static final int PLANE = 10;

    // The first bit of each plane of moves, by the two cards that its moves take.
    static final int PAIR_01 = 0;
    static final int PAIR_12 = PLANE;
    static final int PAIR_23 = 2 * PLANE;
    static final int PAIR_30 = 3 * PLANE;
    static final int PAIR_02 = 4 * PLANE;
    static final int PAIR_13 = 5 * PLANE;

    /** A move that changes nothing. */
    static final int STAY = 6 * PLANE;

    static final long ONE_PLANE = (1L << PLANE) - 1;

    private static final long TWO_PLANES = (1L << (2 * PLANE)) - 1;
    private static final long FOUR_PLANES = (1L << (4 * PLANE)) - 1;
    private static final int CARD_0_AGAIN = 4 * PLANE;
    private static final int FIRST_STRIP = 5 * PLANE;
    private static final int STRIP = Deal.RANKS - PLANE;
    private static final long ONE_STRIP = (1L << STRIP) - 1;

    /** The plane of each plane's twins begins at this bit. */
    private static final int[] TWINS = {PAIR_23, PAIR_30, PAIR_01, PAIR_12, PAIR_13, PAIR_02};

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
        long position = (cards & ONE_PLANE) << CARD_0_AGAIN;
        for (int card = 0; card < 4; card++) {
            long lane = cards >>> (CardBits.LANE * card);
            position |= ((lane & ONE_PLANE) << (PLANE * card))
                    | (((lane >>> PLANE) & ONE_STRIP) << (FIRST_STRIP + STRIP * card));
        }
        return position;
    }

    /** The moves of a position's first ten ranks. */
    static long among(long position) {
        long neighbours = position & (position >>> PLANE) & FOUR_PLANES;
        long opposites = position & (position >>> (2 * PLANE)) & TWO_PLANES;
        return neighbours | (opposites << PAIR_02);
    }

    /** The moves of its other three ranks, as if they were the first three. */
    static long amongOverflow(long position) {
        long strips = position >>> FIRST_STRIP;
        long first = strips & ONE_STRIP;
        return among(first
                | (((strips >>> STRIP) & ONE_STRIP) << PLANE)
                | (((strips >>> (2 * STRIP)) & ONE_STRIP) << (2 * PLANE))
                | ((strips >>> (3 * STRIP)) << (3 * PLANE))
                | (first << CARD_0_AGAIN));
    }

    /** The moves that these {@link Pairings} are made of. */
    static long of(long pairings) {
        long neighbours = (withPartner(pairings, 1) << PAIR_01) | (withPartner(pairings, 3) << PAIR_12);
        long opposites = withPartner(pairings, 2) | (withPartner(pairings, 2) << PLANE);
        return neighbours | (neighbours << PAIR_23) | (opposites << PAIR_02);
    }

    /** The other move of a move's pairing. */
    static int twinOf(int move) {
        return TWINS[move / PLANE] + move % PLANE;
    }

    /** The first ten ranks whose card 0 is paired with this card. */
    private static long withPartner(long pairings, int card) {
        return (pairings >>> (CardBits.LANE * card)) & ONE_PLANE;
    }
}
