import java.util.HashMap;
import java.util.Map;

/**
 * {@link EditDistance} without recursion. Loops solve every position, reached or not, in an order in which each call finds
 * its result in the table. That order decides the speed and never the answer.
 */
public class EditDistanceBottomUp extends EditDistance {
    /** What stopped the loops on the last input, if anything did. Recursion then did the rest. */
    protected Throwable stoppedBy;

    private final Map<Long, Integer> rest = new HashMap<>();
    private int iSize;
    private int jSize;
    private int[][] table = {};
    private int columns;

    /** How far the loops have come. Only what lies behind them is read from the table. */
    private int rowAt;

    private int columnAt;

    @Override
    public Number answer() {
        long[] sizes = sizes();
        iSize = Math.toIntExact(sizes[0]);
        jSize = Math.toIntExact(sizes[1]);
        if (table.length < iSize || columns < jSize) {
            columns = jSize;
            table = new int[iSize][columns];
            rehearse();
        }
        rest.clear();
        stoppedBy = null;
        try {
            for (int row = 0; row < iSize; row++) {
                fillRow(row, 0, jSize);
            }
            rowAt = iSize;
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            stoppedBy = e;
        }
        return super.answer();
    }

    /**
     * Goes through the last row first. The first holds only base cases, and a JIT that compiles the method on that
     * evidence may never inline its calls, which makes the loops several times as slow.
     */
    private void rehearse() {
        rowAt = iSize;
        int i = iSize - 1;
        try {
            for (int j = 0; j < jSize; j++) {
                super.edits(i, j);
            }
        } catch (RuntimeException | AssertionError | StackOverflowError ofAnEmptyTable) {
            // The results are not needed.
        }
    }

    private void fillRow(int row, int from, int to) {
        // The edges have a loop of their own, so that the JIT can drop the checks from the other one.
        int inside = row == 0 ? to : Math.min(from + 1, to);
        for (int step = from; step < inside; step++) {
            fill(row, step);
        }
        fillInside(row, inside, to);
    }

    private void fillInside(int row, int from, int to) {
        for (int step = from; step < to; step++) {
            fill(row, step);
        }
    }

    private void fill(int row, int step) {
        int i = row;
        int j = step;
        rowAt = row;
        columnAt = j;
        table[row][columnAt] = super.edits(i, j);
    }

    @Override
    protected int edits(int i, int j) {
        if (i < 0 || i >= iSize || j < 0 || j >= jSize) {
            return super.edits(i, j);
        }

        int row = i;
        int column = j;
        boolean behind = rowAt - row > 0 || (rowAt - row == 0 && columnAt - column > 0);
        if (behind) {
            return table[row][column];
        }
        return unfilled((long) row * columns + column, i, j);
    }

    /** Recursion with a map, for an input on which the order of the loops does not hold. */
    private int unfilled(long key, int i, int j) {
        if (!rest.containsKey(key)) {
            rest.put(key, super.edits(i, j));
        }
        return rest.get(key);
    }
}
