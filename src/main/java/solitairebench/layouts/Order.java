package solitairebench.layouts;

import java.util.List;

/**
 * Loops that reach each position after those that it calls.
 *
 * @param loops the outermost first
 * @param withinRows whether some call stays in its row, which is one value of the outermost loop
 */
record Order(List<Loop> loops, boolean withinRows, Split split) {
    record Loop(int parameter, boolean descending) {}

    /** How threads can share the table.  */
    enum Split {
        /** Every call leaves its row. */
        ROWS,
        /** No call goes ahead in either of the two outer loops, so the tiles on a diagonal are independent. */
        TILES,
        /** The row is a mask that only gains or only loses bits, so masks with as many bits are independent. */
        MASKS,
        NONE
    }
}
