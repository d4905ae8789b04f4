import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;

/**
 * {@link Knapsack} without recursion, on several threads. The table is filled in waves, within which no thread needs
 * another's results. That order decides the speed and never the answer.
 *
 * <p>A wave is one value of {@code count}, since every call changes that.
 * Close it to stop its threads.
 */
public class KnapsackForkJoin extends Knapsack implements AutoCloseable, Cloneable {
    private final int threads;
    private final ForkJoinPool helpers;
    private Map<Long, Long> rest = new HashMap<>();
    private int countSize;
    private int roomSize;
    private long[][] table = {};
    private int columns;

    /** How far the loops have come. Only what lies behind them is read from the table. */
    private int rowAt;

    public KnapsackForkJoin() {
        this(Runtime.getRuntime().availableProcessors());
    }

    public KnapsackForkJoin(int threads) {
        this.threads = threads;
        this.helpers = new ForkJoinPool(Math.max(1, threads - 1));
    }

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
        int waves = countSize;
        var taken = new AtomicIntegerArray(threads);
        var done = new AtomicLong();
        var failed = new AtomicBoolean();
        for (int helper = 1; helper < threads; helper++) {
            int share = helper;
            helpers.execute(() -> copy().work(share, waves, taken, done, failed));
        }
        copy().work(0, waves, taken, done, failed);
        // If the method threw, perhaps on a position that is never reached, recursion takes over.
        rowAt = failed.get() ? -1 : countSize;
        rest = new HashMap<>();
        return super.answer();
    }

    /** A worker shares the input and the table. Each thread makes its own, so that no two share a cache line. */
    private KnapsackForkJoin copy() {
        try {
            return (KnapsackForkJoin) clone();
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
        fillRow(wave, edge(roomSize, share, threads), edge(roomSize, share + 1, threads));
    }

    private static int edge(int length, int part, int parts) {
        return (int) ((long) length * part / parts);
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

    @Override
    public void close() {
        helpers.shutdown();
    }
}
