import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;

/**
 * {@link EditDistance} without recursion, on several threads. The table is filled in waves, within which no thread needs
 * another's results. That order decides the speed and never the answer.
 *
 * <p>A wave is a diagonal of tiles, since no call goes ahead in {@code i} or in {@code j}.
 * Close it to stop its threads.
 */
public class EditDistanceForkJoin extends EditDistance implements AutoCloseable, Cloneable {
    /** A tile is as wide as a thread's share of the columns, and as high as one of so many bands of rows. */
    private static final int BANDS = 24;

    private final int threads;
    private final ForkJoinPool helpers;
    private Map<Long, Integer> rest = new HashMap<>();
    private int iSize;
    private int jSize;
    private int[][] table = {};
    private int columns;

    /** How far the loops have come. Only what lies behind them is read from the table. */
    private int rowAt;

    private int columnAt;

    /** Keeps a thread from reading columns that another may be filling. */
    private int limit = Integer.MAX_VALUE;

    public EditDistanceForkJoin() {
        this(Runtime.getRuntime().availableProcessors());
    }

    public EditDistanceForkJoin(int threads) {
        this.threads = threads;
        this.helpers = new ForkJoinPool(Math.max(1, threads - 1));
    }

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
        int waves = BANDS + threads - 1;
        var taken = new AtomicIntegerArray(threads);
        var done = new AtomicLong();
        var failed = new AtomicBoolean();
        for (int helper = 1; helper < threads; helper++) {
            int share = helper;
            helpers.execute(() -> copy().work(share, waves, taken, done, failed));
        }
        copy().work(0, waves, taken, done, failed);
        // If the method threw, perhaps on a position that is never reached, recursion takes over.
        rowAt = failed.get() ? -1 : iSize;
        rest = new HashMap<>();
        return super.answer();
    }

    /** A worker shares the input and the table. Each thread makes its own, so that no two share a cache line. */
    private EditDistanceForkJoin copy() {
        try {
            return (EditDistanceForkJoin) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /**
     * A thread starts each wave with its own share, so that what it reads is in its cache. It then takes any that
     * nobody has begun, and so never waits for a helper that the pool has not started.
     */
    private void work(int own, int waves, AtomicIntegerArray taken, AtomicLong done, AtomicBoolean failed) {
        rest = new HashMap<>();
        for (int wave = 0; wave < waves; wave++) {
            for (int turn = 0; turn < threads; turn++) {
                int share = (own + turn) % threads;
                if (taken.get(share) == wave && taken.compareAndSet(share, wave, wave + 1)) {
                    try {
                        if (!failed.get()) {
                            fillShare(wave, share);
                        }
                    } catch (RuntimeException | Error e) {
                        failed.set(true);
                    }
                    done.incrementAndGet();
                }
            }
            // A wave can be over sooner than a parked thread would wake.
            while (done.get() < (wave + 1L) * threads) {
                Thread.yield();
            }
        }
    }

    private void fillShare(int wave, int share) {
        int band = wave - share;
        int to = edge(jSize, share + 1, threads);
        limit = to;
        if (band >= 0 && band < BANDS) {
            for (int row = edge(iSize, band, BANDS); row < edge(iSize, band + 1, BANDS); row++) {
                fillRow(row, edge(jSize, share, threads), to);
            }
        }
    }

    private static int edge(int length, int part, int parts) {
        return (int) ((long) length * part / parts);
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
        if (behind && column < limit) {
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

    @Override
    public void close() {
        helpers.shutdown();
    }
}
