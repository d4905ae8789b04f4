import java.util.Arrays;

/**
 * {@link Tour} by recursion, memoised in arrays of arrays with a dimension for each parameter. Only the positions
 * that are reached are solved, and a look-up follows a reference for each dimension but the last.
 */
public class TourNestedArray extends Tour {
    /** Marks an unsolved position. A result that happens to equal it is only solved again. */
    private static final double UNKNOWN = -0x1.8D3A5C71E29B4p-987;

    private int visitedSize;
    private int hereSize;
    private double[][] memo = {};
    private long[] allocated = new long[2];

    /** The entries to wipe before the next input. If they do not all fit, wiping all the arrays is quicker. */
    private double[][] touchedRows = {};

    private int[] touchedColumns = {};
    private int stored;

    @Override
    public Number answer() {
        long[] sizes = sizes();
        visitedSize = Math.toIntExact(sizes[0]);
        hereSize = Math.toIntExact(sizes[1]);
        int entries = 1;
        for (long size : sizes) {
            entries = Math.multiplyExact(entries, (int) size);
        }
        boolean fits = true;
        for (int place = 0; place < sizes.length; place++) {
            fits &= sizes[place] <= allocated[place];
        }
        if (!fits) {
            memo = new double[visitedSize][hereSize];
            allocated = sizes.clone();
            touchedRows = new double[entries / 16][];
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
    protected double rest(int visited, int here) {
        if (visited < 0 || visited >= visitedSize || here < 0 || here >= hereSize) {
            return super.rest(visited, here);
        }
        double[] row = memo[visited];
        double known = row[here];
        if (known != UNKNOWN) {
            return known;
        }
        double value = super.rest(visited, here);
        row[here] = value;
        if (stored < touchedRows.length) {
            touchedRows[stored] = row;
            touchedColumns[stored++] = here;
        }
        return value;
    }
}
