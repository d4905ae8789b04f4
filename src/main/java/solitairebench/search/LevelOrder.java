package solitairebench.search;

/**
 * Lists the numbers of a fixed radix and width by their level: the sum of their digits, which is the cards in a deal's
 * piles or the pebbles on a board. Storing the whole order would take more room than the table that it fills. So the
 * table is cut into rows, and only the columns are listed by their sum. That also walks the table forwards.
 */
public final class LevelOrder {
    private static final int[] NONE = {};

    private final int columns;
    private final int[] rowSums;
    private final int[][] columnsBySum;

    public LevelOrder(int radix, int digits) {
        int columnDigits = (digits + 1) / 2;
        rowSums = digitSums(radix, digits - columnDigits);
        int[] columnSums = digitSums(radix, columnDigits);
        columns = columnSums.length;
        int[] sizes = new int[columnDigits * (radix - 1) + 1];
        for (int sum : columnSums) {
            sizes[sum]++;
        }
        columnsBySum = new int[sizes.length][];
        for (int sum = 0; sum < sizes.length; sum++) {
            columnsBySum[sum] = new int[sizes[sum]];
        }
        for (int column = columns - 1; column >= 0; column--) {
            columnsBySum[columnSums[column]][--sizes[columnSums[column]]] = column;
        }
    }

    public int rows() {
        return rowSums.length;
    }

    public int columns() {
        return columns;
    }

    /** The columns in which a row is on this level, ascending. The caller must not change them. */
    public int[] columns(int level, int row) {
        int sum = level - rowSums[row];
        return sum >= 0 && sum < columnsBySum.length ? columnsBySum[sum] : NONE;
    }

    public int index(int row, int column) {
        return row * columns + column;
    }

    private static int[] digitSums(int radix, int digits) {
        int[] sums = new int[(int) Math.pow(radix, digits)];
        for (int number = 1; number < sums.length; number++) {
            sums[number] = sums[number / radix] + number % radix;
        }
        return sums;
    }
}
