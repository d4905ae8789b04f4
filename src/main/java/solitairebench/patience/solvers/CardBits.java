package solitairebench.patience.solvers;

import solitairebench.patience.Deal;

/**
 * A deal of four cards to a rank, as {@link Sweep} sees it. Each card is a bit, and each rank a nibble of a word.
 *
 * <p>Aces come first, so that a standard deal uses the nine lowest nibbles.
 */
final class CardBits {
    /** The lowest bit of each rank's nibble. */
    static final long EACH_RANK = 0x1111111111111L;

    /** For each card, the cards above it in its pile, and those below. */
    final long[] above = new long[Long.SIZE];

    final long[] below = new long[Long.SIZE];

    /** For each card, how its removal changes the exposed cards: itself and the one just below. */
    final long[] flip = new long[Long.SIZE];

    /** The card at {@code pile * depth + row}. */
    final int[] cardAt = new int[Long.SIZE];

    long exposed;

    /** The lowest nibble bit of each rank in the deal. */
    long ranks;

    void load(Deal deal) {
        int depth = deal.depth();
        long counts = 0;
        long tops = 0;
        for (int pile = 0; pile < deal.piles(); pile++) {
            long inPile = 0;
            long top = 0;
            for (int row = 0; row < depth; row++) {
                int nibble = 4 * (Deal.RANKS - 1 - deal.rank(pile, row));
                int card = nibble + ((int) (counts >>> nibble) & 3);
                long bit = 1L << card;
                cardAt[pile * depth + row] = card;
                below[card] = inPile;
                flip[card] = bit | top;
                counts += 1L << nibble;
                inPile |= bit;
                top = bit;
            }
            tops |= top;
            for (int row = 0; row < depth; row++) {
                int card = cardAt[pile * depth + row];
                above[card] = inPile ^ below[card] ^ (1L << card);
            }
        }
        exposed = tops;
        ranks = counts / 4;
    }
}
