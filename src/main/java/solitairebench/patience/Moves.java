package solitairebench.patience;

import solitairebench.strategy.GaveUpException;

/**
 * The moves of a deal, for a search that has only its memo left to write.
 *
 * <p>A position is a {@code long} that can serve as a key. It holds the height of each pile and, above those, its own
 * {@linkplain #index index} in a table, so that one subtraction makes a move and no kind of memo has to decode it.
 * For nine piles of four, each height has four bits:
 *
 * <pre>
 *  bits 63 to 36                      35 to 32   ...   7 to 4    3 to 0
 * +---------------------------------+----------+-----+---------+---------+
 * | index: the heights in base five | pile 8   | ... | pile 1  | pile 0  |
 * +---------------------------------+----------+-----+---------+---------+
 * </pre>
 *
 * <p>So taking a card from pile 1 subtracts {@code (5L << 36) + (1 << 4)}. Piles of under four cards have two bits each.
 *
 * <p>One instance takes one deal after another. Between two calls of {@link #start}, any number of threads may read it.
 */
public final class Moves {
    /** The position in which every card is gone. */
    public static final long CLEARED = 0;

    /** The most entries of a table that positions have an index in. */
    public static final int LARGEST_TABLE = GaveUpException.MOST_POSITIONS;

    private final Tops tops = new Tops();

    /** A card adds this to a position, by its pile. */
    private final long[] card = new long[Deal.MAX_PILES];

    /** A move subtracts these two cards, by the bit that stands for its pair of piles. */
    private final long[] taken = new long[2 * Long.SIZE];

    private int piles;
    private int depth;
    private int heightBits;
    private int indexShift;
    private long nearPairs;
    private long farPairs;

    /** Takes up a deal, and returns its first position. */
    public long start(Deal deal) {
        if (deal.piles() != piles || deal.depth() != depth) {
            layOut(deal);
        }
        tops.load(deal, heightBits);
        long position = CLEARED;
        for (int pile = 0; pile < piles; pile++) {
            position += depth * card[pile];
        }
        return position;
    }

    /** The positions that follow, one for each pair of equal top cards. Once it is compiled, this allocates nothing. */
    public Following after(long position) {
        long showing = tops.of(position);
        return new Following(
                position,
                tops.pairs(showing, 0) & nearPairs,
                farPairs == 0 ? 0 : tops.pairs(showing, Tops.PARTNERS) & farPairs);
    }

    /** The cards left in a pile, or 0 for a pile beyond the deal's last. */
    public int height(long position, int pile) {
        return pile < piles ? (int) (position >>> (heightBits * pile)) & ((1 << heightBits) - 1) : 0;
    }

    /** The entries of a table with one for every combination of a deal's heights. */
    public static double tableSize(Deal deal) {
        return Math.pow(deal.depth() + 1, deal.piles());
    }

    /** A position's place in a table of up to {@link #LARGEST_TABLE} entries: the number whose digits are its heights. */
    public int index(long position) {
        return (int) (position >>> indexShift);
    }

    /** The inverse of {@link #index}. */
    public long positionAt(int index) {
        long position = CLEARED;
        for (int pile = 0, rest = index; rest > 0; pile++, rest /= depth + 1) {
            position += (rest % (depth + 1)) * card[pile];
        }
        return position;
    }

    private void layOut(Deal deal) {
        piles = deal.piles();
        depth = deal.depth();
        heightBits = depth < 4 ? 2 : 4;
        indexShift = heightBits * piles;
        long weight = tableSize(deal) <= LARGEST_TABLE ? 1L << indexShift : 0;
        for (int pile = 0; pile < piles; pile++, weight *= depth + 1) {
            card[pile] = (1L << (heightBits * pile)) + weight;
        }
        // In a ring of piles, each has at most eight partners ahead of it: four near ones, and four far ones.
        long[] pairs = new long[2];
        for (int pile = 0; pile < piles; pile++) {
            for (int ahead = 1; 2 * ahead < piles || (2 * ahead == piles && pile < ahead); ahead++) {
                int word = (ahead - 1) / Tops.PARTNERS;
                int bit = Tops.PARTNERS * pile + (ahead - 1) % Tops.PARTNERS;
                pairs[word] |= 1L << bit;
                taken[word * Long.SIZE + bit] = card[pile] + card[(pile + ahead) % piles];
            }
        }
        nearPairs = pairs[0];
        farPairs = pairs[1];
    }

    /** Walks the positions that follow one. */
    public final class Following {
        private final long position;
        private long near;
        private long far;

        private Following(long position, long near, long far) {
            this.position = position;
            this.near = near;
            this.far = far;
        }

        /** Whether any is left. */
        public boolean hasNext() {
            return near != 0 || far != 0;
        }

        /** The next one, which must exist. */
        public long next() {
            if (near != 0) {
                int pair = Long.numberOfTrailingZeros(near);
                near &= near - 1;
                return position - taken[pair];
            }
            int pair = Long.numberOfTrailingZeros(far);
            far &= far - 1;
            return position - taken[Long.SIZE + pair];
        }
    }
}
