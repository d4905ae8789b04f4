package solitairebench.search;

/** Fills a table level by level: all that sets {@code bottom-up} and {@code fork-join} apart. */
public interface LevelRunner extends AutoCloseable {
    /**
     * Fills the part of a row that lies on a level. Every runner calls it a row at a time: a loop that is entered once
     * for a whole level is compiled while it runs, and such code can be much slower.
     */
    interface Filler {
        void fill(int level, int row);
    }

    /** Returns once all these levels are filled, in this order, and visible to the caller. */
    void run(Filler filler, int[] levels, int rows);

    @Override
    default void close() {}

    static LevelRunner sequential() {
        return (filler, levels, rows) -> {
            for (int level : levels) {
                for (int row = 0; row < rows; row++) {
                    filler.fill(level, row);
                }
            }
        };
    }
}
