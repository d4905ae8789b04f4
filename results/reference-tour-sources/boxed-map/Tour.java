import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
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
        RestMemo memo = new RestMemo(sizes2[0] - 1, sizes2[1] - 1);
        return rest(memo, visited, here);
    }

    private double rest(RestMemo memo, int visited, int here) {
        Object key = memo.holds(visited, here) ? memo.indexOf(visited, here) : Arrays.asList(visited, here);
        Double known = memo.results.get(key);
        if (known == null) {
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

    /** The results of one search, by the numbers of their positions. */
    private static final class RestMemo {
        final Map<Object, Double> results = new HashMap<>();
        final long visitedSize;
        final long hereSize;

        RestMemo(long lastVisited, long lastHere) {
            boolean fits = Math.max(0, lastVisited + 1.0) * Math.max(0, lastHere + 1.0) < 0x1p62;
            visitedSize = fits ? lastVisited + 1 : 0;
            hereSize = fits ? lastHere + 1 : 0;
        }

        boolean holds(int visited, int here) {
            return visited >= 0 && visited < visitedSize && here >= 0 && here < hereSize;
        }

        long indexOf(int visited, int here) {
            return visited * hereSize + here;
        }
    }
}
