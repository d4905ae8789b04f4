package solitairebench.search;

import java.util.concurrent.RecursiveAction;
import java.util.function.IntConsumer;

/**
 * {@code fork-join}: the table of {@code bottom-up}, with the rows of each level split over a pool.
 *
 * <p>A move always leads to a lower level, so the positions of one level do not depend on each other. Slices write
 * different entries and read only finished ones: they need no locks, and the answer cannot depend on the thread count.
 * It divides the time by at most the number of cores, and on a small table waking the threads costs more than they save.
 */
public final class ForkJoin implements LevelRunner {
    public static final String ID = "fork-join";

    /** The strategy that fills the same table without a pool. */
    public static final String ON_ONE_THREAD = "bottom-up";

    /** Slices are uneven, so each thread gets several, and an idle one steals. */
    private static final int SLICES_PER_THREAD = 12;

    private final Workers workers;

    public ForkJoin(int threads) {
        workers = new Workers(threads);
    }

    @Override
    public void run(Filler filler, int[] levels, int rows) {
        int smallest = Math.max(1, rows / (workers.count() * SLICES_PER_THREAD));
        // The whole loop runs in the pool, or this thread would be parked and woken at every level.
        workers.run(() -> {
            for (int level : levels) {
                new Slice(row -> filler.fill(level, row), 0, rows, smallest).invoke();
            }
        });
    }

    @Override
    public void close() {
        workers.close();
    }

    @SuppressWarnings("serial") // A task is never serialised.
    private static final class Slice extends RecursiveAction {
        private final IntConsumer fillRow;
        private final int from;
        private final int to;
        private final int smallest;

        Slice(IntConsumer fillRow, int from, int to, int smallest) {
            this.fillRow = fillRow;
            this.from = from;
            this.to = to;
            this.smallest = smallest;
        }

        @Override
        protected void compute() {
            if (to - from <= smallest) {
                for (int row = from; row < to; row++) {
                    fillRow.accept(row);
                }
            } else {
                int middle = (from + to) >>> 1;
                invokeAll(new Slice(fillRow, from, middle, smallest), new Slice(fillRow, middle, to, smallest));
            }
        }
    }
}
