package solitairebench.patience.solvers;

import static solitairebench.patience.solvers.CardBits.EACH_RANK;

/**
 * Rules out ways of pairing off a rank that lose however the game is played.
 *
 * <p>Pairing {@code k}, for 1 to 3, joins a rank's card 0 with card {@code k}, and the other two with each other. A set
 * of pairings is a word with bit {@code k} of the rank's nibble set. A won game uses one pairing of every rank, and
 * takes each pair after the pairs that cover it. So no won game holds:
 *
 * <ol>
 *   <li>a pair within one pile, whose cards are never exposed together;
 *   <li>two pairs that each cover a card of the other, as neither can go first (their pairings <em>conflict</em>);
 *   <li>a pairing that conflicts with every pairing left to some other rank, as that rank must use one.
 * </ol>
 */
final class Pairings {
    private final long[] conflicts = new long[Long.SIZE];

    /** The pairings that these rules leave. If one rank has none, rule 3 leaves none at all: the deal is lost. */
    long findViable(CardBits cards) {
        long viable = 0;
        for (long ranks = cards.ranks; ranks != 0; ranks &= ranks - 1) {
            int card = Long.numberOfTrailingZeros(ranks);
            viable |= examine(cards, card, card + 1, card + 2, card + 3)
                    | examine(cards, card, card + 2, card + 1, card + 3)
                    | examine(cards, card, card + 3, card + 1, card + 2);
        }
        for (long before = 0; before != viable; ) {
            before = viable;
            for (long pairings = viable; pairings != 0; pairings &= pairings - 1) {
                long ranksLeftWithout =
                        ranksOf(viable & compatibleWith(Long.numberOfTrailingZeros(pairings))) ^ cards.ranks;
                viable ^= Long.lowestOneBit(pairings) & (-ranksLeftWithout >> 63);
            }
        }
        return viable;
    }

    long compatibleWith(int pairing) {
        return ~conflicts[pairing];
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
        long conflicting = (ranksOf((swapped & below) | (otherSwapped & otherBelow)) << 1)
                | (ranksOf((swapHalves(above) & below) | (swapHalves(otherAbove) & otherBelow)) << 2)
                | (ranksOf((swapHalves(swapped) & below) | (swapHalves(otherSwapped) & otherBelow)) << 3);
        conflicts[b] = conflicting & ~(15L << a);
        // A pair within one pile lies both above and below itself, so rule 1 shows as a conflict with itself.
        return (1L << b) & ~conflicting;
    }

    /** Maps each card to its partner under pairing 1. */
    private static long swapNeighbours(long cards) {
        return ((cards & (EACH_RANK * 5)) << 1) | ((cards >>> 1) & (EACH_RANK * 5));
    }

    /** Maps each card to its partner under pairing 2. Both swaps together give the partner under pairing 3. */
    private static long swapHalves(long cards) {
        return ((cards & (EACH_RANK * 3)) << 2) | ((cards >>> 2) & (EACH_RANK * 3));
    }

    /** The lowest bit of every nibble that is not empty. */
    private static long ranksOf(long bits) {
        long folded = bits | (bits >>> 2);
        return (folded | (folded >>> 1)) & EACH_RANK;
    }
}
