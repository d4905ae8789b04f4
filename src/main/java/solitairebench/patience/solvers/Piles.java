package solitairebench.patience.solvers;

import solitairebench.patience.Deal;

/**
 * The move generation that the classic strategies share. A position is two words with a nibble for each pile:
 * {@code heights}, and {@code tops}, which holds the top card's rank plus one, or 0 for an empty pile.
 *
 * <p>Every search walks a position's moves in the same way: for each {@linkplain #bands band}, {@link #moves} gives a
 * bit for each move, and {@code moves &= moves - 1} goes on to the next.
 */
final class Piles {
    private static final long LOW_THREE = 0x7777777777777777L;
    private static final int HEIGHTS = Deal.MAX_DEPTH + 1;

    private final long[] topAt = new long[Deal.MAX_PILES * HEIGHTS];
    private int piles;
    private int depth;
    private long fullHeights;

    void load(Deal deal) {
        piles = deal.piles();
        depth = deal.depth();
        fullHeights = 0;
        for (int pile = 0; pile < piles; pile++) {
            fullHeights += deal.depth() * one(pile);
            for (int row = 0; row < deal.depth(); row++) {
                topAt[pile * HEIGHTS + row + 1] = (deal.rank(pile, row) + 1) * one(pile);
            }
        }
    }

    long fullHeights() {
        return fullHeights;
    }

    /** One card of a pile, in a word of heights. */
    static long one(int pile) {
        return 1L << (4 * pile);
    }

    static int height(long heights, int pile) {
        return (int) (heights >>> (4 * pile)) & 15;
    }

    /** What a pile of this height adds to a word of tops. */
    long top(int pile, int height) {
        return topAt[pile * HEIGHTS + height];
    }

    long tops(long heights) {
        long tops = 0;
        for (int pile = 0; pile < piles; pile++) {
            tops |= top(pile, height(heights, pile));
        }
        return tops;
    }

    /** Lists the tops of the piles from {@code firstPile} on, for every combination of their heights. */
    void listTops(long[] tops, int firstPile) {
        for (int pile = firstPile, listed = 1; listed < tops.length; pile++, listed *= depth + 1) {
            for (int height = 1; height <= depth; height++) {
                for (int i = 0; i < listed; i++) {
                    tops[height * listed + i] = tops[i] | top(pile, height);
                }
            }
        }
    }

    /** The tops after the lowest of these moves, which has led to {@code heights}. */
    long topsAfter(long tops, long heights, long moves, int band) {
        int a = firstPile(moves);
        int b = secondPile(moves, band);
        return (tops & ~(15 * (one(a) | one(b)))) | top(a, height(heights, a)) | top(b, height(heights, b));
    }

    /** Moves come in bands: band 0 pairs piles 1 to 4 apart, band 1 those 5 to 8 apart, and so on. */
    int bands() {
        return (piles + 2) / 4;
    }

    /** A bit for each move of a band. Comparing all piles at once spares a mispredicted branch for each pair. */
    static long moves(long tops, int band) {
        long others = tops >>> (16 * band);
        long matches = zeroNibbles(tops ^ (others >>> 4))
                | (zeroNibbles(tops ^ (others >>> 8)) << 1)
                | (zeroNibbles(tops ^ (others >>> 12)) << 2)
                | (zeroNibbles(tops ^ (others >>> 16)) << 3);
        return matches & ~(zeroNibbles(tops) * 15);
    }

    /** The first pile of the lowest of these moves. */
    static int firstPile(long moves) {
        return Long.numberOfTrailingZeros(moves) >> 2;
    }

    /** The second pile of the lowest of these moves. */
    static int secondPile(long moves, int band) {
        return firstPile(moves) + 4 * band + (Long.numberOfTrailingZeros(moves) & 3) + 1;
    }

    /** The heights after the lowest of these moves. */
    static long heightsAfter(long heights, long moves, int band) {
        return heights - one(firstPile(moves)) - one(secondPile(moves, band));
    }

    private static long zeroNibbles(long word) {
        return ~(((word & LOW_THREE) + LOW_THREE) | word | LOW_THREE) >>> 3;
    }
}
