import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import solitairebench.recurrence.Recurrence;

/** The shortest round trip through every town, on a map where some roads are missing. */
public class Tour implements Recurrence<double[][]> {
    private static final double NO_WAY = Double.POSITIVE_INFINITY;

    protected double[][] road;

    @Override
    public Map<String, Function<Random, double[][]>> workloads() {
        return Map.of("all-roads", random -> roads(random, 1), "few-roads", random -> roads(random, 0.25));
    }

    private static double[][] roads(Random random, double share) {
        double[][] road = new double[17][17];
        for (int from = 0; from < road.length; from++) {
            for (int to = 0; to < road.length; to++) {
                boolean ring = to == (from + 1) % road.length;
                road[from][to] = ring || random.nextDouble() < share ? 1 + random.nextDouble() : NO_WAY;
            }
        }
        return road;
    }

    @Override
    public void load(double[][] input) {
        road = input;
    }

    @Override
    public long[] sizes() {
        return new long[] {1 << road.length, road.length};
    }

    @Override
    public Number answer() {
        return rest(1, 0);
    }

    protected double rest(int visited, int here) {
        try (RestMemo memo = new RestMemo()) {
            return rest(memo, visited, here);
        }
    }

    private double rest(RestMemo memo, int visited, int here) {
        long key = (long) visited << 32 | (here & 0xFFFF_FFFFL);
        double known = memo.results.getOrDefault(key, RestMemo.UNKNOWN);
        if (known == RestMemo.UNKNOWN) {
            known = solveRest(memo, visited, here);
            memo.results.put(key, known);
        }
        return known;
    }

    private double solveRest(RestMemo memo, int visited, int here) {
        int open = ~visited & ((1 << road.length) - 1);
        double best = open == 0 ? road[here][0] : NO_WAY;
        for (; open != 0; open &= open - 1) {
            int next = Integer.numberOfTrailingZeros(open);
            if (road[here][next] != NO_WAY) {
                best = Math.min(best, road[here][next] + rest(memo, visited | 1 << next, next));
            }
        }
        return best;
    }

    /** The results of one search. */
    private static final class RestMemo implements AutoCloseable {
        /** Stands for an unsolved position. A result that happens to equal it is only solved again. */
        static final double UNKNOWN = -0x1.8D3A5C71E29B4p-987;

        /** The memory of the last search, which one caller at a time takes over. */
        private static final AtomicReference<SoftReference<RestMemo>> SPARE =
                new AtomicReference<>(new SoftReference<>(null));

        final Long2DoubleOpenHashMap results;
        private int most;

        RestMemo() {
            RestMemo spare = SPARE.getAndSet(new SoftReference<>(null)).get();
            results = spare == null ? new Long2DoubleOpenHashMap() : spare.results;
            most = spare == null ? 0 : spare.most;
        }

        /** Clearing a map costs as much as its largest search, so a far smaller one drops it instead. */
        @Override
        public void close() {
            int size = results.size();
            most = Math.max(most, size);
            if (size >= most / 16) {
                results.clear();
                SPARE.set(new SoftReference<>(this));
            }
        }
    }
}
