import java.util.HashMap;
import java.util.Map;

/**
 * {@link Tour} without recursion. Loops solve every position, reached or not, in an order in which each call finds
 * its result in the table. That order decides the speed and never the answer.
 */
public class TourBottomUp extends Tour {
    /** What stopped the loops on the last input, if anything did. Recursion then did the rest. */
    protected Throwable stoppedBy;

    private final Map<Long, Double> rest = new HashMap<>();
    private int visitedSize;
    private int hereSize;
    private double[][] table = {};
    private int columns;

    /** How far the loops have come. Only what lies behind them is read from the table. */
    private int rowAt;

    @Override
    public Number answer() {
        long[] sizes = sizes();
        visitedSize = Math.toIntExact(sizes[0]);
        hereSize = Math.toIntExact(sizes[1]);
        if (table.length < visitedSize || columns < hereSize) {
            columns = hereSize;
            table = new double[visitedSize][columns];
            rehearse();
        }
        rest.clear();
        stoppedBy = null;
        try {
            for (int row = 0; row < visitedSize; row++) {
                fillRow(row, 0, hereSize);
            }
            rowAt = visitedSize;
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
        rowAt = visitedSize;
        int visited = 0;
        try {
            for (int here = 0; here < hereSize; here++) {
                super.rest(visited, here);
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
        int visited = visitedSize - 1 - row;
        int here = step;
        rowAt = row;
        table[row][here] = super.rest(visited, here);
    }

    @Override
    protected double rest(int visited, int here) {
        if (visited < 0 || visited >= visitedSize || here < 0 || here >= hereSize) {
            return super.rest(visited, here);
        }

        int row = visitedSize - 1 - visited;
        int column = here;
        boolean behind = rowAt - row > 0;
        if (behind) {
            return table[row][column];
        }
        return unfilled((long) row * columns + column, visited, here);
    }

    /** Recursion with a map, for an input on which the order of the loops does not hold. */
    private double unfilled(long key, int visited, int here) {
        if (!rest.containsKey(key)) {
            rest.put(key, super.rest(visited, here));
        }
        return rest.get(key);
    }
}
