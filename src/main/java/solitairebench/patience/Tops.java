package solitairebench.patience;

/**
 * Finds the equal top cards of a position without a branch for each pair of piles, which would be mispredicted. The top
 * cards are one word with four bits for each pile: its rank plus one, or 0 for no card.
 */
final class Tops {
    /** The piles that each pile is compared with at once. */
    static final int PARTNERS = 4;

    private static final long LOW_THREE = 0x7777777777777777L;

    /** This table gives, for a byte of a position and its value, the top cards of the piles whose heights that byte holds. */
    private final long[] byByte = new long[Long.BYTES << Byte.SIZE];

    private int piles;
    private long heights;

    void load(Deal deal, int heightBits) {
        piles = deal.piles();
        heights = -1L >>> (Long.SIZE - heightBits * piles);
        for (int pile = 0; pile < piles; pile++) {
            int first = (heightBits * pile / Byte.SIZE) << Byte.SIZE;
            int step = 1 << (heightBits * pile % Byte.SIZE);
            for (int height = 1; height <= deal.depth(); height++) {
                long top = (deal.rank(pile, height - 1) + 1L) << (4 * pile);
                for (int lower = 0; lower < step; lower++) {
                    byByte[first + height * step + lower] = byByte[first + lower] | top;
                }
            }
        }
    }

    long of(long position) {
        long all = position & heights;
        long tops = at(all, 0) | at(all, 1) | at(all, 2) | at(all, 3) | at(all, 4);
        return piles <= 10 ? tops : tops | at(all, 5) | at(all, 6) | at(all, 7);
    }

    /** Four bits for each pile: whether its top card equals those of the next four in the ring, beyond {@code skipped}. */
    long pairs(long tops, int skipped) {
        long equal = zeroNibbles(tops ^ turned(tops, skipped + 1))
                | (zeroNibbles(tops ^ turned(tops, skipped + 2)) << 1)
                | (zeroNibbles(tops ^ turned(tops, skipped + 3)) << 2)
                | (zeroNibbles(tops ^ turned(tops, skipped + 4)) << 3);
        return equal & ~(zeroNibbles(tops) * 15);
    }

    private long at(long position, int place) {
        return byByte[(place << Byte.SIZE) + ((int) (position >>> (Byte.SIZE * place)) & 0xFF)];
    }

    private long turned(long tops, int ahead) {
        return (tops >>> (4 * ahead)) | (tops << (4 * (piles - ahead)));
    }

    private static long zeroNibbles(long word) {
        return ~(((word & LOW_THREE) + LOW_THREE) | word | LOW_THREE) >>> 3;
    }
}
