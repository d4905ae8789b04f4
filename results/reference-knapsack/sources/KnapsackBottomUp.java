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

    /**
     * Goes through the last row first. The first holds only base cases, and a JIT that compiles the method on that
     * evidence may never inline its calls, which makes the loops several times as slow.
     */
    private void rehearse() {
        rowAt = countSize;
        int count = countSize - 1;
        try {
            for (int room = 0; room < roomSize; room++) {
                super.best(count, room);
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
