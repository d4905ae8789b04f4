import java.util.Arrays;

/**
 * {@link EditDistance} by recursion, memoised in one flat array. A look-up is a single load, and only the positions that
 * are reached are solved, but the array has room for all of them.
 */
public class EditDistancePackedArray extends EditDistance {
    /** Marks an unsolved position. A result that happens to equal it is only solved again. */
    private static final int UNKNOWN = 0x8D3A_5C71;

    private int iSize;
    private int jSize;
    private int[] memo = {};

    /** The entries to wipe before the next input. If they do not all fit, wiping the whole array is quicker. */
    private int[] touched = {};

    private int stored;

    @Override
    public Number answer() {
        long[] sizes = sizes();
        iSize = Math.toIntExact(sizes[0]);
        jSize = Math.toIntExact(sizes[1]);
        int entries = 1;
        for (long size : sizes) {
            entries = Math.multiplyExact(entries, (int) size);
        }
        if (memo.length < entries) {
            memo = new int[entries];
            touched = new int[entries / 32];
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
    protected int edits(int i, int j) {
        if (i < 0 || i >= iSize || j < 0 || j >= jSize) {
            return super.edits(i, j);
        }
        int index = i * jSize + j;
        int known = memo[index];
        if (known != UNKNOWN) {
            return known;
        }
        int value = super.edits(i, j);
        memo[index] = value;
        if (stored < touched.length) {
            touched[stored++] = index;
        }
        return value;
    }
}
