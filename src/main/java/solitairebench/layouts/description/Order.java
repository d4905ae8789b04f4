package solitairebench.layouts.description;

import java.util.List;

/**
 * Loops that reached each position after those that it called, on the inputs that were studied.
 *
 * @param loops the outermost first
 * @param reach the most steps of the outermost that a call went back
 * @param withinRows whether a call changed nothing but the innermost parameter
 * @param leavesRanges whether a call went to a base case outside the ranges
 */
public record Order(List<Loop> loops, Split split, long reach, boolean withinRows, boolean leavesRanges) {
    /** The {@code parameter} is its place in the key. */
    public record Loop(int parameter, boolean descending) {}

    public Loop inner() {
        return loops.get(loops.size() - 1);
    }

    /** How threads can share the table. */
    public enum Split {
        /** No call goes ahead in either of the two outer loops, so the tiles on a diagonal are independent. */
        TILES,
        /** Every call changes the outer parameter, so the positions that share it are independent. */
        SLICES,
        /** The outer parameter is a mask that only gains or only loses bits, so masks with as many bits are independent. */
        MASKS,
        NONE
    }
}
