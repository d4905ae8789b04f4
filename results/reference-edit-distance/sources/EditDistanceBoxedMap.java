import java.util.HashMap;
import java.util.Map;

/**
 * {@link EditDistance} by recursion, memoised in a new {@code HashMap} for each input. It is the easiest to write, but
 * each position costs a boxed key, a boxed value and a node.
 */
public class EditDistanceBoxedMap extends EditDistance {
    private long iSize;
    private long jSize;
    private Map<Long, Integer> memo = new HashMap<>();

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
        memo = new HashMap<>();
        return super.answer();
    }

    @Override
    protected int edits(int i, int j) {
        if (i < 0 || i >= iSize || j < 0 || j >= jSize) {
            return super.edits(i, j);
        }
        long key = i * jSize + j;
        // Not computeIfAbsent, whose function must not change the map.
        Integer known = memo.get(key);
        if (known != null) {
            return known;
        }
        int value = super.edits(i, j);
        memo.put(key, value);
        return value;
    }
}
