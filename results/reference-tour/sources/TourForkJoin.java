import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;

/**
 * {@link Tour} without recursion, on several threads. The table is filled in waves, within which no thread needs
 * another's results. That order decides the speed and never the answer.
 *
 * <p>A wave is the blocks of {@code visited} with as many high bits set, since calls change its bits in one direction.
 * Close it to stop its threads.
 */
public class TourForkJoin extends Tour implements AutoCloseable, Cloneable {
    /** So many high bits cut the masks into blocks, each of which one thread fills in order. */
    private static final int BLOCK_BITS = 8;

    private final int threads;
    private final ForkJoinPool helpers;
    private Map<Long, Double> rest = new HashMap<>();
    private int visitedSize;
    private int hereSize;
    private double[][] table = {};
    private int columns;

    /** How far the loops have come. Only what lies behind them is read from the table. */
    private int rowAt;

    /** Keeps a thread from reading blocks that another may be filling. */
    private int limit = Integer.MAX_VALUE;

    public TourForkJoin() {
        this(Runtime.getRuntime().availableProcessors());
    }

    public TourForkJoin(int threads) {
        this.threads = threads;
        this.helpers = new ForkJoinPool(Math.max(1, threads - 1));
    }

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
        int waves = BLOCK_BITS + 1;
        var taken = new AtomicIntegerArray(threads);
        var done = new AtomicLong();
        var failed = new AtomicBoolean();
        for (int helper = 1; helper < threads; helper++) {
            int share = helper;
            helpers.execute(() -> copy().work(share, waves, taken, done, failed));
        }
        copy().work(0, waves, taken, done, failed);
        // If the method threw, perhaps on a position that is never reached, recursion takes over.
        rowAt = failed.get() ? -1 : visitedSize;
        rest = new HashMap<>();
        return super.answer();
    }

    /** A worker shares the input and the table. Each thread makes its own, so that no two share a cache line. */
    private TourForkJoin copy() {
        try {
            return (TourForkJoin) clone();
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
        int length = Math.max(1, Integer.highestOneBit(visitedSize - 1) >> (BLOCK_BITS - 1));
        for (int block = 0, dealt = 0; block < 1 << BLOCK_BITS; block++) {
            if (Integer.bitCount(block) == wave && dealt++ % threads == share) {
                limit = block * length + length - 1;
                for (int row = block * length; row <= Math.min(limit, visitedSize - 1); row++) {
                    fillRow(row, 0, hereSize);
                }
            }
        }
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
        if (behind && (row & ~limit) == 0) {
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

    @Override
    public void close() {
        helpers.shutdown();
    }
}
