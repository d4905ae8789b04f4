package solitairebench.pebble.solvers;

/** The move generation that the searches share. A position is a mask with a bit for each pebble. */
final class Jumps {
    private Jumps() {}

    /** The cavities at which a run of three can start. */
    static long starts(int length) {
        return ((1L << length) - 1) >>> 2;
    }

    /** The start of each {@code oo-} and {@code -oo}: a pebble in the middle, and ends that differ. */
    static long of(long mask, long starts) {
        return (mask >>> 1) & (mask ^ (mask >>> 2)) & starts;
    }

    /** The mask after the lowest of these jumps. In either direction, a jump inverts its three cavities. */
    static long after(long mask, long jumps) {
        return mask ^ (7 * Long.lowestOneBit(jumps));
    }
}
