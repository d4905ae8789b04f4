package solitairebench.search;

/** Fills one level of a table: all that sets {@code bottom-up} and {@code fork-join} apart. */
public interface LevelRunner extends AutoCloseable {
    /** Fills the part of a level whose high halves are in a range. */
    interface Kernel {
        void fill(int level, int fromHigh, int toHigh);
    }

    /** Returns once the whole level is filled and visible to the caller. */
    void run(Kernel kernel, int level, LevelOrder order);

    @Override
    default void close() {}

    static LevelRunner sequential() {
        return (kernel, level, order) -> kernel.fill(level, 0, order.highCount());
    }

    static LevelRunner forkJoin(int threads) {
        return new ForkJoinLevels(threads);
    }
}
