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
        long[] sizes = sizes();
        return rest(new RestMemo(Math.toIntExact(sizes[0] - 1), Math.toIntExact(sizes[1] - 1)), visited, here);
    }

    private double rest(RestMemo memo, int visited, int here) {
        if (!(visited >= 0 && visited <= memo.lastVisited && here >= 0 && here <= memo.lastHere)) {
            return solveRest(memo, visited, here);
        }
        if (!memo.solved[visited][here]) {
            memo.results[visited][here] = solveRest(memo, visited, here);
            memo.solved[visited][here] = true;
        }
        return memo.results[visited][here];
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
    private static final class RestMemo {
        final int lastVisited;
        final int lastHere;
        final double[][] results;
        final boolean[][] solved;

        RestMemo(int lastVisited, int lastHere) {
            this.lastVisited = lastVisited;
            this.lastHere = lastHere;
            if (Math.max(0, lastVisited + 1.0) * Math.max(0, lastHere + 1.0) > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("the ranges hold too many positions");
            }
            results = new double[Math.max(0, lastVisited + 1)][Math.max(0, lastHere + 1)];
            solved = new boolean[Math.max(0, lastVisited + 1)][Math.max(0, lastHere + 1)];
        }
    }
}
