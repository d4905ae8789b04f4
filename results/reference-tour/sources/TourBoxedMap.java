import java.util.HashMap;
import java.util.Map;

/**
 * {@link Tour} by recursion, memoised in a new {@code HashMap} for each input. It is the easiest to write, but
 * each position costs a boxed key, a boxed value and a node.
 */
public class TourBoxedMap extends Tour {
    private long visitedSize;
    private long hereSize;
    private Map<Long, Double> memo = new HashMap<>();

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
        memo = new HashMap<>();
        return super.answer();
    }

    @Override
    protected double rest(int visited, int here) {
        if (visited < 0 || visited >= visitedSize || here < 0 || here >= hereSize) {
            return super.rest(visited, here);
        }
        long key = visited * hereSize + here;
        // Not computeIfAbsent, whose function must not change the map.
        Double known = memo.get(key);
        if (known != null) {
            return known;
        }
        double value = super.rest(visited, here);
        memo.put(key, value);
        return value;
    }
}
