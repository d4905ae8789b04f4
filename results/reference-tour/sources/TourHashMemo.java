import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;

/**
 * {@link Tour} by recursion, memoised in one of fastutil's hash maps. Its memory follows the positions that are
 * reached, so it takes inputs that no table could hold, and it is kept from one input to the next.
 */
public class TourHashMemo extends Tour {
    /** Marks an unsolved position. A result that happens to equal it is only solved again. */
    private static final double UNKNOWN = -0x1.8D3A5C71E29B4p-987;

    private final Long2DoubleOpenHashMap memo = new Long2DoubleOpenHashMap();
    private long visitedSize;
    private long hereSize;

    @Override
    public Number answer() {
        long[] sizes = sizes();
        visitedSize = sizes[0];
        hereSize = sizes[1];
        // This throws if the positions are too many for a long, where two of them would share a key.
        long keys = 1;
        for (long size : sizes) {
            keys = Math.multiplyExact(keys, size);
        }
        memo.clear();
        return super.answer();
    }

    @Override
    protected double rest(int visited, int here) {
        if (visited < 0 || visited >= visitedSize || here < 0 || here >= hereSize) {
            return super.rest(visited, here);
        }
        long key = visited * hereSize + here;
        double known = memo.getOrDefault(key, UNKNOWN);
        if (known != UNKNOWN) {
            return known;
        }
        double value = super.rest(visited, here);
        memo.put(key, value);
        return value;
    }
}
