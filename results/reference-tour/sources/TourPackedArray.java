import java.util.Arrays;

/**
 * {@link Tour} by recursion, memoised in one flat array. A look-up is a single load, and only the positions that
 * are reached are solved, but the array has room for all of them.
 */
public class TourPackedArray extends Tour {
    /** Marks an unsolved position. A result that happens to equal it is only solved again. */
    private static final double UNKNOWN = -0x1.8D3A5C71E29B4p-987;

    private int visitedSize;
    private int hereSize;
    private double[] memo = {};

    /** The entries to wipe before the next input. If they do not all fit, wiping the whole array is quicker. */
    private int[] touched = {};

    private int stored;

    @Override
    public Number answer() {
        long[] sizes = sizes();
        visitedSize = Math.toIntExact(sizes[0]);
        hereSize = Math.toIntExact(sizes[1]);
        int entries = 1;
        for (long size : sizes) {
            entries = Math.multiplyExact(entries, (int) size);
        }
        if (memo.length < entries) {
            memo = new double[entries];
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
    protected double rest(int visited, int here) {
        if (visited < 0 || visited >= visitedSize || here < 0 || here >= hereSize) {
            return super.rest(visited, here);
        }
        int index = visited * hereSize + here;
        double known = memo[index];
        if (known != UNKNOWN) {
            return known;
        }
        double value = super.rest(visited, here);
        memo[index] = value;
        if (stored < touched.length) {
            touched[stored++] = index;
        }
        return value;
    }
}
