import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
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
        long[] sizes2 = sizes();
        try (RestMemo memo = new RestMemo(sizes2[0] - 1, sizes2[1] - 1)) {
            return rest(memo, visited, here);
        }
    }

    private double rest(RestMemo memo, int visited, int here) {
        if (!memo.holds(visited, here)) {
            Object position = Arrays.asList(visited, here);
            if (!memo.rest.containsKey(position)) {
                memo.rest.put(position, solveRest(memo, visited, here));
            }
            return memo.rest.get(position);
        }
        double[] row = memo.cells[visited];
        double known = row[here];
        if (known == RestMemo.UNKNOWN) {
            known = solveRest(memo, visited, here);
            memo.put(row, here, known);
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

    /** The results of one search, in arrays of arrays. Where that would be too large, a map holds them. */
    private static final class RestMemo implements AutoCloseable {
        /** Stands for an unsolved position. A result that happens to equal it is only solved again. */
        static final double UNKNOWN = -0x1.8D3A5C71E29B4p-987;

        /** The memory of the last search, which one caller at a time takes over. */
        private static final AtomicReference<SoftReference<RestMemo>> SPARE =
                new AtomicReference<>(new SoftReference<>(null));

        final double[][] cells;
        final Map<Object, Double> rest = new HashMap<>();
        final int visitedSize;
        final int hereSize;
        private final int[] touched;
        private final double[][] touchedRows;
        private int stored;

        RestMemo(long lastVisited, long lastHere) {
            double rows = Math.max(0, lastVisited + 1.0);
            double entries = rows * Math.max(0, lastHere + 1.0);
            long mostBytes = Math.min(Runtime.getRuntime().maxMemory() / 2, Integer.MAX_VALUE);
            boolean fits = entries > 0 && entries * 8 + rows * 48 < mostBytes;
            visitedSize = fits ? (int) (lastVisited + 1) : 0;
            hereSize = fits ? (int) (lastHere + 1) : 0;
            RestMemo spare = SPARE.getAndSet(new SoftReference<>(null)).get();
            boolean reused = spare != null && (!fits
                    || (spare.cells.length >= visitedSize && spare.cells[0].length >= hereSize));
            cells = reused ? spare.cells : new double[visitedSize][hereSize];
            touched = reused ? spare.touched : new int[visitedSize * hereSize / 16];
            touchedRows = reused ? spare.touchedRows : new double[touched.length][];
            if (!reused) {
                wipe();
            }
        }

        boolean holds(int visited, int here) {
            return visited >= 0 && visited < visitedSize && here >= 0 && here < hereSize;
        }

        void put(double[] row, int index, double result) {
            if (stored < touched.length) {
                touchedRows[stored] = row;
                touched[stored++] = index;
            }
            row[index] = result;
        }

        private void wipe() {
            for (int visited = 0; visited < visitedSize; visited++) {
                Arrays.fill(cells[visited], 0, hereSize, UNKNOWN);
            }
        }

        /** A search that touched few cells wipes only those. */
        @Override
        public void close() {
            if (stored == touched.length) {
                wipe();
            } else {
                for (int place = 0; place < stored; place++) {
                    touchedRows[place][touched[place]] = UNKNOWN;
                }
            }
            SPARE.set(new SoftReference<>(this));
        }
    }
}
