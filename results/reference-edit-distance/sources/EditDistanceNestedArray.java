import java.util.Arrays;

/**
 * {@link EditDistance} by recursion, memoised in arrays of arrays with a dimension for each parameter. Only the positions
 * that are reached are solved, and a look-up follows a reference for each dimension but the last.
 */
public class EditDistanceNestedArray extends EditDistance {
    /** Marks an unsolved position. A result that happens to equal it is only solved again. */
    private static final int UNKNOWN = 0x8D3A_5C71;

    private int iSize;
    private int jSize;
    private int[][] memo = {};
    private long[] allocated = new long[2];

    /** The entries to wipe before the next input. If they do not all fit, wiping all the arrays is quicker. */
    private int[][] touchedRows = {};

    private int[] touchedColumns = {};
    private int stored;

    @Override
    public Number answer() {
        long[] sizes = sizes();
        iSize = Math.toIntExact(sizes[0]);
        jSize = Math.toIntExact(sizes[1]);
        int entries = 1;
        for (long size : sizes) {
            entries = Math.multiplyExact(entries, (int) size);
        }
        boolean fits = true;
        for (int place = 0; place < sizes.length; place++) {
            fits &= sizes[place] <= allocated[place];
        }
        if (!fits) {
            memo = new int[iSize][jSize];
            allocated = sizes.clone();
            touchedRows = new int[entries / 32][];
            touchedColumns = new int[touchedRows.length];
            stored = touchedRows.length;
        }
        wipe();
        return super.answer();
    }

    private void wipe() {
        if (stored == touchedRows.length) {
            for (var row : memo) {
                Arrays.fill(row, UNKNOWN);
            }
        } else {
            for (int place = 0; place < stored; place++) {
                touchedRows[place][touchedColumns[place]] = UNKNOWN;
            }
        }
        stored = 0;
    }

    @Override
    protected int edits(int i, int j) {
        if (i < 0 || i >= iSize || j < 0 || j >= jSize) {
            return super.edits(i, j);
        }
        int[] row = memo[i];
        int known = row[j];
        if (known != UNKNOWN) {
            return known;
        }
        int value = super.edits(i, j);
        row[j] = value;
        if (stored < touchedRows.length) {
            touchedRows[stored] = row;
            touchedColumns[stored++] = j;
        }
        return value;
    }
}
