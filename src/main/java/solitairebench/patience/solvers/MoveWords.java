package solitairebench.patience.solvers;

/**
 * A set of moves as one word: the six pairs of each of ten ranks. Cards that are neighbours in their nibble (0-1, 1-2,
 * 2-3, 3-0) take the nibble's own four bits, and the opposite pairs (0-2, 1-3) are folded into bits 40 to 59.
 */
final class MoveWords {
    /** The cards of the ten ranks that a word has room for. Shifting by this brings in the other three. */
    static final int CARDS = 40;

    /** A move that changes nothing. */
    static final int STAY = 60;

    /** In a table of effects, a move's entry is the exposed cards that it flips; this far on, the moves it allows. */
    static final int ALLOWS = Long.SIZE;

    static final int EFFECTS = 2 * Long.SIZE;

    private static final long EACH = 0x1111111111L;

    private MoveWords() {}

    /** The pairs among these cards. */
    static long among(long cards) {
        long neighbours = (cards & (cards >>> 1) & (EACH * 7)) | (cards & (cards << 3) & (EACH * 8));
        return neighbours | folded(cards & (cards >>> 2) & (EACH * 3));
    }

    /** The pairs that these {@link Pairings} are made of. */
    static long of(long pairings) {
        long neighbours = (((pairings >>> 1) & EACH) * 5) | (((pairings >>> 3) & EACH) * 10);
        return neighbours | folded(((pairings >>> 2) & EACH) * 3);
    }

    /** Fills in the effects of the moves on the cards from {@code first} on. */
    static void listEffects(long[] effects, int first, CardBits cards, Pairings pairings) {
        effects[ALLOWS + STAY] = -1;
        for (long ranks = (cards.ranks >>> first) & EACH; ranks != 0; ranks &= ranks - 1) {
            int near = Long.numberOfTrailingZeros(ranks);
            int far = Long.numberOfTrailingZeros(folded(Long.lowestOneBit(ranks)));
            int card = first + near;
            long[] flip = cards.flip;
            list(
                    effects,
                    near,
                    near + 2,
                    flip[card] ^ flip[card + 1],
                    flip[card + 2] ^ flip[card + 3],
                    pairings,
                    card + 1);
            list(
                    effects,
                    far,
                    far + 1,
                    flip[card] ^ flip[card + 2],
                    flip[card + 1] ^ flip[card + 3],
                    pairings,
                    card + 2);
            list(
                    effects,
                    near + 3,
                    near + 1,
                    flip[card] ^ flip[card + 3],
                    flip[card + 1] ^ flip[card + 2],
                    pairings,
                    card + 3);
        }
    }

    private static void list(long[] effects, int move, int twin, long flip, long twinFlip, Pairings all, int pairing) {
        long allowed = of(all.compatibleWith(pairing));
        effects[move] = flip;
        effects[twin] = twinFlip;
        effects[ALLOWS + move] = allowed;
        effects[ALLOWS + twin] = allowed;
    }

    /** Each nibble has two bits to spare, so the upper five ranks slide in between the lower five. */
    private static long folded(long opposites) {
        return ((opposites | (opposites >>> 18)) & 0xFFFFF) << CARDS;
    }
}
