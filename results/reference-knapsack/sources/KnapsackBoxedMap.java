import java.util.HashMap;
import java.util.Map;

/**
 * {@link Knapsack} by recursion, memoised in a new {@code HashMap} for each input. It is the easiest to write, but
 * each position costs a boxed key, a boxed value and a node.
 */
public class KnapsackBoxedMap extends Knapsack {
    private long countSize;
    private long roomSize;
    private Map<Long, Long> memo = new HashMap<>();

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
        memo = new HashMap<>();
        return super.answer();
    }

    @Override
    protected long best(int count, int room) {
        if (count < 0 || count >= countSize || room < 0 || room >= roomSize) {
            return super.best(count, room);
        }
        long key = count * roomSize + room;
        // Not computeIfAbsent, whose function must not change the map.
        Long known = memo.get(key);
        if (known != null) {
            return known;
        }
        long value = super.best(count, room);
        memo.put(key, value);
        return value;
    }
}
