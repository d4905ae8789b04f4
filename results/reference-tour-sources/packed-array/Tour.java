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
        long[] sizes = sizes();
        try (RestMemo memo = new RestMemo(Math.toIntExact(sizes[0] - 1), Math.toIntExact(sizes[1] - 1))) {
            return rest(memo, visited, here);
        }
    }

    private double rest(RestMemo memo, int visited, int here) {
        if (!(visited >= 0 && visited <= memo.lastVisited && here >= 0 && here <= memo.lastHere)) {
            return solveRest(memo, visited, here);
        }
        int index = visited * (memo.lastHere + 1) + here;
        if ((memo.solved[index >>> 6] & (1L << index)) != 0) {
            return memo.results[index];
        }
        double result = solveRest(memo, visited, here);
        memo.results[index] = result;
        memo.solved[index >>> 6] |= 1L << index;
        return result;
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

    /** The results of one search in one flat array, and a bit for each that says whether it is solved. */
    private static final class RestMemo implements AutoCloseable {
        /** The last search's array, since a new one costs more than a sparse search. Its values are never read. */
        private static final AtomicReference<SoftReference<double[]>> SPARE = new AtomicReference<>();

        final int lastVisited;
        final int lastHere;
        final double[] results;
        final long[] solved;

        RestMemo(int lastVisited, int lastHere) {
            this.lastVisited = lastVisited;
            this.lastHere = lastHere;
            // As a double, a size that is too large cannot wrap round.
            int size = (int) (Math.max(0, lastVisited + 1.0) * Math.max(0, lastHere + 1.0));
            double[] spare = takeSpare(size);
            results = spare != null ? spare : new double[size];
            solved = new long[size / 64 + 1];
        }

        private static double[] takeSpare(int size) {
            SoftReference<double[]> kept = SPARE.getAndSet(null);
            double[] spare = kept == null ? null : kept.get();
            return spare != null && spare.length >= size ? spare : null;
        }

        @Override
        public void close() {
            SPARE.set(new SoftReference<>(results));
        }
    }
}
