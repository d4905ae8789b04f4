package solitairebench.patience.tuned;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import solitairebench.patience.Deal;

/**
 * Which entries the rows of {@link Rows} have. It is laid out anew for each deal, in the memory of the last.
 *
 * <p>Cards leave in pairs, so every rank has an even number left in any position that matters. Call the set of ranks
 * with an odd number left in some piles their <em>parity</em>. The low piles must then have the parity of the high
 * ones, and a row needs only the columns of that parity: an eighth of them with three ranks.
 */
final class RowLayout {
    /** The top of a pile without cards. */
    static final int EMPTY = -1;

    /** The combinations of low heights that share a parity, in ascending order, with their moves. */
    static final class ColumnSet {
        int size;

        /** This table counts the low piles that show a rank, by rank and column. */
        double[][] topsOfRank = {};

        /** This table says where in the pooled rows taking a low pile's top leads, by pile and column. */
        int[][] pooledAfter = {};

        /** The moves between two low piles, each as its column and the column that it leads to. */
        final IntArrayList lowMoves = new IntArrayList();

        double[] lowMoveCounts = {};

        private void clear(int ranks, int lowPiles) {
            lowMoves.clear();
            if (size > lowMoveCounts.length || ranks > topsOfRank.length) {
                int room = Math.max(size + size / 2, lowMoveCounts.length);
                pooledAfter = new int[lowPiles][room];
                topsOfRank = new double[ranks][room];
                lowMoveCounts = new double[room];
            }
            for (double[] counts : topsOfRank) {
                Arrays.fill(counts, 0, size, 0);
            }
            Arrays.fill(lowMoveCounts, 0, size, 0);
        }
    }

    private final TableIndex index;
    private final int radix;
    private final int lowPiles;
    private int ranks;

    /** The top cards are indexed by pile and height. Ranks are numbered from 0 among those in the deal. */
    private final int[][] topAt;

    private final int[] lowParities;
    private final int[] highParities;
    private final int[] columnOf;
    private ColumnSet[] byParity = {};
    private int widest;

    /** Room for deals of this one's shape. */
    RowLayout(Deal deal) {
        index = new TableIndex(deal);
        radix = deal.depth() + 1;
        lowPiles = (deal.piles() + 1) / 2;
        topAt = new int[deal.piles()][radix];
        lowParities = new int[index.weight(lowPiles)];
        highParities = new int[index.weight(highPiles())];
        columnOf = new int[lowParities.length];
    }

    boolean fits(Deal deal) {
        return index.fits(deal);
    }

    void load(Deal deal) {
        int present = ranksOf(deal);
        ranks = Integer.bitCount(present);
        for (int pile = 0; pile < topAt.length; pile++) {
            topAt[pile][0] = EMPTY;
            for (int row = 0; row < deal.depth(); row++) {
                topAt[pile][row + 1] = Integer.bitCount(present & ((1 << deal.rank(pile, row)) - 1));
            }
        }
        listParities(lowParities, 0, lowPiles);
        listParities(highParities, lowPiles, highPiles());
        if (byParity.length < 1 << ranks) {
            ColumnSet[] more = new ColumnSet[1 << ranks];
            Arrays.setAll(more, parity -> new ColumnSet());
            byParity = more;
        }
        for (int parity = 0; parity < 1 << ranks; parity++) {
            byParity[parity].size = 0;
        }
        widest = 0;
        for (int low = 0; low < columnOf.length; low++) {
            columnOf[low] = byParity[lowParities[low]].size++;
            widest = Math.max(widest, columnOf[low] + 1);
        }
        for (int parity = 0; parity < 1 << ranks; parity++) {
            if (byParity[parity].size > 0) {
                byParity[parity].clear(ranks, lowPiles);
            }
        }
        listLowMoves();
    }

    /** A bit for each rank that the deal holds. */
    static int ranksOf(Deal deal) {
        int present = 0;
        for (int pile = 0; pile < deal.piles(); pile++) {
            for (int row = 0; row < deal.depth(); row++) {
                present |= 1 << deal.rank(pile, row);
            }
        }
        return present;
    }

    /** The parity of these piles, for every combination of their heights. */
    private void listParities(int[] parities, int firstPile, int piles) {
        for (int pile = 0; pile < piles; pile++) {
            int weight = index.weight(pile);
            for (int height = 1; height < radix; height++) {
                for (int i = height * weight; i < (height + 1) * weight; i++) {
                    parities[i] = parities[i - weight] ^ (1 << topAt[firstPile + pile][height]);
                }
            }
        }
    }

    private void listLowMoves() {
        int[] tops = new int[lowPiles];
        for (int low = 0; low < columnOf.length; low++) {
            ColumnSet columns = byParity[lowParities[low]];
            int column = columnOf[low];
            tops(low, 0, tops);
            for (int a = 0; a < lowPiles; a++) {
                if (tops[a] == EMPTY) {
                    columns.pooledAfter[a][column] = ranks * widest;
                    continue;
                }
                columns.pooledAfter[a][column] = tops[a] * widest + columnOf[low - weight(a)];
                columns.topsOfRank[tops[a]][column]++;
                for (int b = 0; b < a; b++) {
                    if (tops[a] == tops[b]) {
                        columns.lowMoves.add(column);
                        columns.lowMoves.add(columnOf[low - weight(a) - weight(b)]);
                        columns.lowMoveCounts[column]++;
                    }
                }
            }
        }
    }

    private void tops(int heights, int firstPile, int[] tops) {
        for (int pile = 0, rest = heights; pile < tops.length; pile++, rest /= radix) {
            tops[pile] = topAt[firstPile + pile][rest % radix];
        }
    }

    /** Whether every rank has an even number of cards. If not, the table cannot be cleared. */
    boolean isEven() {
        return lowParities[lowParities.length - 1] == highParities[highParities.length - 1];
    }

    void highTops(int high, int[] tops) {
        tops(high, lowPiles, tops);
    }

    ColumnSet columnsOf(int high) {
        return byParity[highParities[high]];
    }

    /** The columns of the rows that taking this rank from a high pile leads to. */
    ColumnSet columnsAfter(int high, int rank) {
        return byParity[highParities[high] ^ (1 << rank)];
    }

    /** How much a card taken from this pile, counted within its half, lowers that half's number. */
    int weight(int pile) {
        return index.weight(pile);
    }

    int highPiles() {
        return topAt.length - lowPiles;
    }

    int highCount() {
        return highParities.length;
    }

    int ranks() {
        return ranks;
    }

    int widest() {
        return widest;
    }
}
