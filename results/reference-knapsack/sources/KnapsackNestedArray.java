import java.util.Arrays;

/**
 * {@link Knapsack} by recursion, memoised in arrays of arrays with a dimension for each parameter. Only the positions
 * that are reached are solved, and a look-up follows a reference for each dimension but the last.
 */
public class KnapsackNestedArray extends Knapsack {
    /** Marks an unsolved position. A result that happens to equal it is only solved again. */
    private static final long UNKNOWN = 0x8D3A_5C71_E29B_46F3L;

    private int countSize;
    private int roomSize;
    private long[][] memo = {};
    private long[] allocated = new long[2];

    /** The entries to wipe before the next input. If they do not all fit, wiping all the arrays is quicker. */
    private long[][] touchedRows = {};

    private int[] touchedColumns = {};
    private int stored;

    @Override
    public Number answer() {
        long[] sizes = sizes();
        countSize = Math.toIntExact(sizes[0]);
        roomSize = Math.toIntExact(sizes[1]);
        int entries = 1;
        for (long size : sizes) {
            entries = Math.multiplyExact(entries, (int) size);
        }
        boolean fits = true;
        for (int place = 0; place < sizes.length; place++) {
            fits &= sizes[place] <= allocated[place];
        }
        if (!fits) {
            memo = new long[countSize][roomSize];
            allocated = sizes.clone();
            touchedRows = new long[entries / 16][];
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
    protected long best(int count, int room) {
        if (count < 0 || count >= countSize || room < 0 || room >= roomSize) {
            return super.best(count, room);
        }
        long[] row = memo[count];
        long known = row[room];
        if (known != UNKNOWN) {
            return known;
        }
        long value = super.best(count, room);
        row[room] = value;
        if (stored < touchedRows.length) {
            touchedRows[stored] = row;
            touchedColumns[stored++] = room;
        }
        return value;
    }
}
