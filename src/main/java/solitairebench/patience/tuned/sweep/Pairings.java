package solitairebench.patience.tuned.sweep;

import static solitairebench.patience.tuned.sweep.CardBits.LANE;

/**
 * Rules out ways of pairing off a rank that lose however the game is played.
 *
 * <p>Pairing {@code k}, for 1 to 3, joins a rank's card 0 with card {@code k}, and the other two with each other. A set
 * of pairings is laid out as {@link CardBits}, by that card. A won game uses one pairing of every rank, and
 * takes each pair after the pairs that cover it. So no won game holds:
 *
 * <ol>
 *   <li>a pair within one pile, whose cards are never exposed together;
 *   <li>two pairs that each cover a card of the other, as neither can go first (their pairings <em>conflict</em>);
 *   <li>a pairing that conflicts with every pairing left to some other rank, as that rank must use one.
 * </ol>
 */
final class Pairings {

    private static final long EVEN_LANES = 0x0000FFFF0000FFFFL;

    private final long[] conflicts = new long[Long.SIZE];

    /** The pairings that these rules leave. If one rank has none, rule 3 leaves none at all: the deal is lost. */
    long findViable(CardBits cards) {
        long viable = 0;
        for (long ranks = cards.ranks; ranks != 0; ranks &= ranks - 1) {
            int a = Long.numberOfTrailingZeros(ranks);
            int b = a + LANE;
            int c = b + LANE;
            int d = c + LANE;
            viable |= examine(cards, a, b, c, d) | examine(cards, a, c, b, d) | examine(cards, a, d, b, c);
        }
        for (long before = 0; before != viable; ) {
            before = viable;
            for (long ranks = cards.ranks; ranks != 0; ranks &= ranks - 1) {
                int place = Long.numberOfTrailingZeros(ranks);
                viable &= allowedBy(place + LANE, viable)
                        | allowedBy(place + 2 * LANE, viable)
                        | allowedBy(place + 3 * LANE, viable);
            }
        }
        return viable;
    }

    long compatibleWith(int pairing) {
        return ~conflicts[pairing];
    }

    /** What can stand beside a pairing, which is nothing if the pairing is itself ruled out. */
    private long allowedBy(int pairing, long viable) {
        return compatibleWith(pairing) & -((viable >>> pairing) & 1);
    }

    /** Records the conflicts of the pairing {@code (a, b), (c, d)}, and returns its bit if it passes rule 1. */
    private long examine(CardBits cards, int a, int b, int c, int d) {
        long above = cards.above[a] | cards.above[b];
        long below = cards.below[a] | cards.below[b];
        long otherAbove = cards.above[c] | cards.above[d];
        long otherBelow = cards.below[c] | cards.below[d];
        long swapped = swapNeighbours(above);
        long otherSwapped = swapNeighbours(otherAbove);
        // A pairing conflicts if it joins a card above one of the two pairs with a card below the same pair.
        long conflicting = (ranksOf((swapped & below) | (otherSwapped & otherBelow)) << LANE)
                | (ranksOf((swapHalves(above) & below) | (swapHalves(otherAbove) & otherBelow)) << (2 * LANE))
                | (ranksOf((swapHalves(swapped) & below) | (swapHalves(otherSwapped) & otherBelow)) << (3 * LANE));
        conflicts[b] = conflicting & ~(CardBits.EACH_LANE << a);
        // A pair within one pile lies both above and below itself, so rule 1 shows as a conflict with itself.
        return (1L << b) & ~conflicting;
    }

    /** Maps each card to its partner under pairing 1. */
    private static long swapNeighbours(long cards) {
        return ((cards & EVEN_LANES) << LANE) | ((cards >>> LANE) & EVEN_LANES);
    }

    /** Maps each card to its partner under pairing 2. Both swaps together give the partner under pairing 3. */
    private static long swapHalves(long cards) {
        return Long.rotateLeft(cards, 2 * LANE);
    }

    /** The places that are set in any lane. */
    private static long ranksOf(long bits) {
        long folded = bits | (bits >>> (2 * LANE));
        return (folded | (folded >>> LANE)) & 0xFFFF;
    }
}
