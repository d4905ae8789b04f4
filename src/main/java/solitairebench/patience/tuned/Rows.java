package solitairebench.patience.tuned;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import solitairebench.patience.Deal;
import solitairebench.patience.solvers.BottomUp;
import solitairebench.search.Budget;
import solitairebench.strategy.Solver;

/**
 * A table like {@link BottomUp}'s, filled a row at a time by loops that the JIT turns into vector instructions.
 *
 * <p>The piles are split into low and high ones. A row belongs to one combination of the high piles' heights, and has
 * an entry for each combination of the low ones' ({@link RowLayout}). The three kinds of move then become three kinds
 * of loop. A move between two high piles adds a whole earlier row. A move between a high and a low pile reads one entry
 * of an earlier row, so the rows that one rank leads to are summed first and read once. A move between two low piles
 * stays within the row.
 *
 * <p>Its cost does not depend on what is reachable, so pick it when ranks have more than four cards.
 */
public final class Rows implements Solver<Deal> {
    /** Keeps a position without moves at 0 / TINY, and is lost in any other count. */
    private static final double TINY = 1e-300;

    private @Nullable RowLayout lastLayout;
    private double[][] rows = {};
    private double[] sums = {};
    private double[] odds = {};
    private double[] ofRank = {};

    /** This array holds, for each rank, the sum of the rows that taking it from a high pile leads to. The entry after them is 0. */
    private double[] pooled = {};

    /** With four cards to a rank or fewer, so little of the table is reachable that a search is quicker. */
    public static boolean suits(Deal deal) {
        return deal.piles() * deal.depth() > 4 * Integer.bitCount(RowLayout.ranksOf(deal));
    }

    @Override
    public double solve(Deal deal) {
        if (lastLayout == null || !lastLayout.fits(deal)) {
            lastLayout = new RowLayout(deal);
            rows = new double[0][];
        }
        RowLayout layout = lastLayout;
        layout.load(deal);
        if (!layout.isEven()) {
            return 0;
        }
        makeRoom(layout);
        int[] tops = new int[layout.highPiles()];
        for (int high = 0; high < rows.length; high++) {
            RowLayout.ColumnSet columns = layout.columnsOf(high);
            if (columns.size > 0) {
                layout.highTops(high, tops);
                fill(high, tops, columns, layout);
            }
        }
        return rows[rows.length - 1][layout.columnsOf(rows.length - 1).size - 1];
    }

    private void makeRoom(RowLayout layout) {
        long entries = 0;
        for (int high = 0; high < layout.highCount(); high++) {
            entries += Math.max(layout.columnsOf(high).size, high < rows.length ? rows[high].length : 0);
        }
        Budget.allocate(Double.BYTES * entries, () -> {
            // Held apart until it is whole, so that running out of heap frees it.
            double[][] table = rows.length == 0 ? new double[layout.highCount()][0] : rows;
            rows = new double[0][];
            for (int high = 0; high < table.length; high++) {
                if (table[high].length < layout.columnsOf(high).size) {
                    table[high] = new double[layout.columnsOf(high).size];
                }
            }
            if (pooled.length <= layout.ranks() * layout.widest() || sums.length < layout.widest()) {
                pooled = new double[layout.ranks() * layout.widest() + 1];
                ofRank = new double[layout.widest()];
                odds = new double[layout.widest()];
                sums = new double[layout.widest()];
            }
            pooled[layout.ranks() * layout.widest()] = 0;
            rows = table;
        });
    }

    private void fill(int high, int[] tops, RowLayout.ColumnSet columns, RowLayout layout) {
        int size = columns.size;
        Arrays.fill(sums, 0, size, 0);
        int highMoves = 0;
        for (int a = 0; a < tops.length; a++) {
            for (int b = 0; b < a; b++) {
                if (tops[a] == tops[b] && tops[a] != RowLayout.EMPTY) {
                    add(sums, rows[high - layout.weight(a) - layout.weight(b)], size);
                    highMoves++;
                }
            }
        }
        System.arraycopy(columns.lowMoveCounts, 0, odds, 0, size);
        for (int rank = 0; rank < layout.ranks(); rank++) {
            int showing = pool(high, tops, rank, layout);
            if (showing > 0) {
                addTimes(odds, columns.topsOfRank[rank], showing, size);
            }
        }
        for (int[] sources : columns.pooledAfter) {
            gather(sums, pooled, sources, size);
        }
        double[] row = rows[high];
        invert(odds, highMoves + TINY, size);
        multiply(row, sums, odds, size);
        if (high == 0) {
            row[0] = 1;
        }
        addLowMoves(row, odds, columns.lowMoves.elements(), columns.lowMoves.size());
    }

    /** Sums the rows that taking this rank from a high pile leads to, and returns how many there are. */
    private int pool(int high, int[] tops, int rank, RowLayout layout) {
        int size = layout.columnsAfter(high, rank).size;
        int showing = 0;
        double[] sum = ofRank;
        for (int pile = 0; pile < tops.length; pile++) {
            if (tops[pile] == rank) {
                double[] row = rows[high - layout.weight(pile)];
                if (showing++ == 0) {
                    sum = row;
                } else {
                    sum(ofRank, sum, row, size);
                    sum = ofRank;
                }
            }
        }
        int start = rank * layout.widest();
        if (showing == 0) {
            Arrays.fill(pooled, start, start + size, 0);
        } else {
            System.arraycopy(sum, 0, pooled, start, size);
        }
        return showing;
    }

    // JDK 17 vectorises a loop only if all its arrays have the same index, so each of these is a loop of its own.

    private static void add(double[] sums, double[] row, int size) {
        sum(sums, sums, row, size);
    }

    private static void sum(double[] sums, double[] first, double[] second, int size) {
        for (int i = 0; i < size; i++) {
            sums[i] = first[i] + second[i];
        }
    }

    private static void addTimes(double[] sums, double[] row, double factor, int size) {
        for (int i = 0; i < size; i++) {
            sums[i] += factor * row[i];
        }
    }

    private static void invert(double[] counts, double more, int size) {
        for (int i = 0; i < size; i++) {
            counts[i] = 1 / (counts[i] + more);
        }
    }

    private static void multiply(double[] products, double[] first, double[] second, int size) {
        for (int i = 0; i < size; i++) {
            products[i] = first[i] * second[i];
        }
    }

    private static void gather(double[] sums, double[] values, int[] sources, int size) {
        for (int i = 0; i < size; i++) {
            sums[i] += values[sources[i]];
        }
    }

    /** Moves are listed by ascending column, so the entry that each reads is already complete. */
    private static void addLowMoves(double[] row, double[] odds, int[] moves, int length) {
        for (int i = 0; i < length; i += 2) {
            row[moves[i]] += odds[moves[i]] * row[moves[i + 1]];
        }
    }
}
