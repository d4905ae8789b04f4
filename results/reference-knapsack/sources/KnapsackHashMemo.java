import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;

/**
 * {@link Knapsack} by recursion, memoised in one of fastutil's hash maps. Its memory follows the positions that are
 * reached, so it takes inputs that no table could hold, and it is kept from one input to the next.
 */
public class KnapsackHashMemo extends Knapsack {
    /** Marks an unsolved position. A result that happens to equal it is only solved again. */
    private static final long UNKNOWN = 0x8D3A_5C71_E29B_46F3L;

    private final Long2LongOpenHashMap memo = new Long2LongOpenHashMap();
    private long countSize;
    private long roomSize;

    @Override
    public Number answer() {
        long[] sizes = sizes();
        countSize = sizes[0];
        roomSize = sizes[1];
        // This throws if the positions are too many for a long, where two of them would share a key.
        long keys = 1;
        for (long size : sizes) {
            keys = Math.multiplyExact(keys, size);
        }
        memo.clear();
        return super.answer();
    }

    @Override
    protected long best(int count, int room) {
        if (count < 0 || count >= countSize || room < 0 || room >= roomSize) {
            return super.best(count, room);
        }
        long key = count * roomSize + room;
        long known = memo.getOrDefault(key, UNKNOWN);
        if (known != UNKNOWN) {
            return known;
        }
        long value = super.best(count, room);
        memo.put(key, value);
        return value;
    }
}
