import java.util.Arrays;

/**
 * {@link Knapsack} by recursion, memoised in one flat array. A look-up is a single load, and only the positions that
 * are reached are solved, but the array has room for all of them.
 */
public class KnapsackPackedArray extends Knapsack {
    /** Marks an unsolved position. A result that happens to equal it is only solved again. */
    private static final long UNKNOWN = 0x8D3A_5C71_E29B_46F3L;

    private int countSize;
    private int roomSize;
    private long[] memo = {};

    /** The entries to wipe before the next input. If they do not all fit, wiping the whole array is quicker. */
    private int[] touched = {};

    private int stored;

    @Override
    public Number answer() {
        long[] sizes = sizes();
        countSize = Math.toIntExact(sizes[0]);
        roomSize = Math.toIntExact(sizes[1]);
        int entries = 1;
        for (long size : sizes) {
            entries = Math.multiplyExact(entries, (int) size);
        }
        if (memo.length < entries) {
            memo = new long[entries];
            touched = new int[entries / 16];
            stored = touched.length;
        }
        if (stored == touched.length) {
            Arrays.fill(memo, UNKNOWN);
        } else {
            for (int place = 0; place < stored; place++) {
                memo[touched[place]] = UNKNOWN;
            }
        }
        stored = 0;
        return super.answer();
    }

    @Override
    protected long best(int count, int room) {
        if (count < 0 || count >= countSize || room < 0 || room >= roomSize) {
            return super.best(count, room);
        }
        int index = count * roomSize + room;
        long known = memo[index];
        if (known != UNKNOWN) {
            return known;
        }
        long value = super.best(count, room);
        memo[index] = value;
        if (stored < touched.length) {
            touched[stored++] = index;
        }
        return value;
    }
}
