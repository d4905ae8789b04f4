package solitairebench.search;

import java.awt.image.Kernel;
import java.util.concurrent.RecursiveAction;

/**
 * {@code fork-join}: the table of {@code bottom-up}, with each level split over a pool.
 *
 * <p>A move always leads to a lower level, so the positions of one level do not depend on each other. Slices write
 * different entries and read only finished ones: they need no locks, and the answer cannot depend on the thread count.
 * It divides the time by at most the number of cores, so pick it where {@code bottom-up} is already close.
 */
public final class ForkJoin implements LevelRunner {
    /** Below this many table entries, waking a thread takes longer than filling the table. */
    private static final int SMALLEST_SHARED_TABLE = 1 << 15;

    /** Slices are uneven, so each thread gets several, and an idle one steals. */
    private static final int SLICES_PER_THREAD = 12;

    private final Workers workers;

    public ForkJoin(int threads) {
        workers = new Workers(threads);
    }

    @Override
    public void run(Kernel kernel, int[] levels, LevelOrder order) {
        if (order.highCount() * order.lowCount() < SMALLEST_SHARED_TABLE) {
            LevelRunner.sequential().run(kernel, levels, order);
            return;
        }
        int smallest = Math.max(1, order.highCount() / (workers.count() * SLICES_PER_THREAD));
        // The whole loop runs in the pool, or this thread would be parked and woken at every level.
        workers.run(() -> {
            for (int level : levels) {
                new Slice(kernel, level, 0, order.highCount(), smallest).invoke();
            }
        });
    }

    @Override
    public void close() {
        workers.close();
    }

    @SuppressWarnings("serial") // A task is never serialised.
    private static final class Slice extends RecursiveAction {
        private final Kernel kernel;
        private final int level;
        private final int from;
        private final int to;
        private final int smallest;

        Slice(Kernel kernel, int level, int from, int to, int smallest) {
            this.kernel = kernel;
            this.level = level;
            this.from = from;
            this.to = to;
            this.smallest = smallest;
        }

        @Override
        protected void compute() {
            if (to - from <= smallest) {
                kernel.fill(level, from, to);
            } else {
                int middle = (from + to) >>> 1;
                invokeAll(
                        new Slice(kernel, level, from, middle, smallest),
                        new Slice(kernel, level, middle, to, smallest));
            }
        }
    }
}
