package solitairebench.layouts.description;

import java.util.List;

/**
 * Loops that reached each position after those that it called, on the inputs that were studied.
 *
 * @param loops the outermost first
 * @param splitLoop the place of the loop that tiles and slices divide, beside the outermost
 * @param reach the most steps of the outermost loop that a call went back
 * @param depth how many loops, from the outermost, it takes to tell that every call went back
 */
public record Order(List<Loop> loops, Split split, int splitLoop, long reach, int depth) {
    /** The {@code parameter} is its place in the key. */
    public record Loop(int parameter, boolean descending) {}

    public Loop inner() {
        return loops.get(loops.size() - 1);
    }

    /** How threads can share the table. */
    public enum Split {
        /** No call goes ahead in the outermost loop or in the split one, so the tiles on a diagonal are independent. */
        TILES,
        /** Every call changes the outer parameter, so the positions that share it are independent. */
        SLICES,
        /** The outer parameter is a mask that only gains or only loses bits, so masks with as many bits are independent. */
        MASKS,
        NONE
    }
}
