package solitairebench.patience.tuned.sweep;

import solitairebench.patience.Deal;

/**
 * A deal of four cards to a rank, as sets of cards. A set is a word of four 16-bit lanes: a rank has the same place in
 * each, and its four cards one lane each. Aces come first, so a standard deal uses the nine lowest places.
 */
final class CardBits {
    static final int LANE = 16;

    /** The lowest bit of each lane. */
    static final long EACH_LANE = 0x0001000100010001L;

    /** These masks hold, for each card, the cards above it in its pile and those below. */
    final long[] above = new long[Long.SIZE];

    final long[] below = new long[Long.SIZE];

    /** Removing a card flips these bits of a {@link MoveWords position}: its own and that of the card just below. */
    final long[] flip = new long[Long.SIZE];

    /** The card at {@code pile * depth + row}. */
    final int[] cardAt = new int[Long.SIZE];

    /** The position before the first move. */
    long start;

    /** The lowest card of each pile. */
    long bottoms;

    /** The places of the ranks in the deal. */
    long ranks;

    /** Returns false, leaving nonsense, unless every rank of the deal has four cards. */
    boolean load(Deal deal) {
        int depth = deal.depth();
        if (deal.piles() * depth > 4 * Deal.RANKS) {
            return false;
        }
        long dealtOfRank = 0;
        long all = 0;
        long tops = 0;
        long lowest = 0;
        for (int pile = 0; pile < deal.piles(); pile++) {
            long inPile = 0;
            long top = 0;
            // The mask keeps the JIT from unrolling a loop that is too short to gain from it.
            for (int row = 0; row < depth; row = (row + 1) & 31) {
                int place = Deal.RANKS - 1 - deal.rank(pile, row);
                int card = LANE * ((int) (dealtOfRank >>> (4 * place)) & 3) + place;
                dealtOfRank += 1L << (4 * place);
                cardAt[pile * depth + row] = card;
                below[card] = inPile;
                flip[card] = MoveWords.exposing(card) | top;
                inPile |= 1L << card;
                top = MoveWords.exposing(card);
            }
            tops |= top;
            lowest |= 1L << cardAt[pile * depth];
            all |= inPile;
            for (long cards = inPile; cards != 0; cards &= cards - 1) {
                int card = Long.numberOfTrailingZeros(cards);
                above[card] = inPile ^ below[card] ^ Long.lowestOneBit(cards);
            }
        }
        start = tops;
        bottoms = lowest;
        ranks = all & 0xFFFF;
        // A fifth card of a rank takes the bit of an earlier one, so then there are fewer bits than cards.
        return all == ranks * EACH_LANE && Long.bitCount(all) == deal.piles() * depth;
    }
}
