package solitairebench.search;

/** Fills a table level by level: all that sets {@code bottom-up} and {@code fork-join} apart. */
public interface LevelRunner extends AutoCloseable {
    /** Fills the part of a level whose high halves are in a range. */
    interface Kernel {
        void fill(int level, int fromHigh, int toHigh);
    }

    /** Returns once all these levels are filled, in this order, and visible to the caller. */
    void run(Kernel kernel, int[] levels, LevelOrder order);

    @Override
    default void close() {}

    static LevelRunner sequential() {
        return (kernel, levels, order) -> {
            for (int level : levels) {
                kernel.fill(level, 0, order.highCount());
            }
        };
    }
}
