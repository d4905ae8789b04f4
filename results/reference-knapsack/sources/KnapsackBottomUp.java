import java.util.HashMap;
import java.util.Map;

/**
 * {@link Knapsack} without recursion. Loops solve every position, reached or not, in an order in which each call finds
 * its result in the table. That order decides the speed and never the answer.
 */
public class KnapsackBottomUp extends Knapsack {
    /** What stopped the loops on the last input, if anything did. Recursion then did the rest. */
    protected Throwable stoppedBy;

    private final Map<Long, Long> rest = new HashMap<>();
    private int countSize;
    private int roomSize;
    private long[][] table = {};
    private int columns;

    /** How far the loops have come. Only what lies behind them is read from the table. */
    private int rowAt;

    @Override
    public Number answer() {
        long[] sizes = sizes();
        countSize = Math.toIntExact(sizes[0]);
        roomSize = Math.toIntExact(sizes[1]);
        if (table.length < countSize || columns < roomSize) {
            columns = roomSize;
            table = new long[countSize][columns];
            rehearse();
        }
        rest.clear();
        stoppedBy = null;
        try {
            for (int row = 0; row < countSize; row++) {
                fillRow(row, 0, roomSize);
            }
            rowAt = countSize;
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            stoppedBy = e;
        }
        return super.answer();
    }

    /** The loops begin with base cases, and the JIT may never inline a call that it has not seen by then. */
    private void rehearse() {
        rowAt = countSize;
        try {
            super.best(countSize - 1, roomSize - 1);
        } catch (RuntimeException | AssertionError | StackOverflowError ofAnEmptyTable) {
            // The result is not needed.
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
        int count = row;
        int room = step;
        rowAt = row;
        table[row][room] = super.best(count, room);
    }

    @Override
    protected long best(int count, int room) {
        if (count < 0 || count >= countSize || room < 0 || room >= roomSize) {
            return super.best(count, room);
        }

        int row = count;
        int column = room;
        boolean behind = rowAt - row > 0;
        if (behind) {
            return table[row][column];
        }
        return unfilled((long) row * columns + column, count, room);
    }

    /** Recursion with a map, for an input on which the order of the loops does not hold. */
    private long unfilled(long key, int count, int room) {
        if (!rest.containsKey(key)) {
            rest.put(key, super.best(count, room));
        }
        return rest.get(key);
    }
}
