import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/**
 * {@link EditDistance} by recursion, memoised in one of fastutil's hash maps. Its memory follows the positions that are
 * reached, so it takes inputs that no table could hold, and it is kept from one input to the next.
 */
public class EditDistanceHashMemo extends EditDistance {
    /** Marks an unsolved position. A result that happens to equal it is only solved again. */
    private static final int UNKNOWN = 0x8D3A_5C71;

    private final Long2IntOpenHashMap memo = new Long2IntOpenHashMap();
    private long iSize;
    private long jSize;

    @Override
    public Number answer() {
        long[] sizes = sizes();
        iSize = sizes[0];
        jSize = sizes[1];
        // This throws if the positions are too many for a long, where two of them would share a key.
        long keys = 1;
        for (long size : sizes) {
            keys = Math.multiplyExact(keys, size);
        }
        memo.clear();
        return super.answer();
    }

    @Override
    protected int edits(int i, int j) {
        if (i < 0 || i >= iSize || j < 0 || j >= jSize) {
            return super.edits(i, j);
        }
        long key = i * jSize + j;
        int known = memo.getOrDefault(key, UNKNOWN);
        if (known != UNKNOWN) {
            return known;
        }
        int value = super.edits(i, j);
        memo.put(key, value);
        return value;
    }
}
