import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ForkJoinTask;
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
        return fillRest(new RestTable(Math.toIntExact(sizes[0] - 1), Math.toIntExact(sizes[1] - 1)), visited, here);
    }

    private double rest(RestTable table, int visited, int here) {
        if (table == null) {
            throw new IllegalStateException("a call of rest leaves the ranges or comes before its turn");
        }
        // With no table to read, the rule can answer only a base case.
        return table.isSolved(visited, here) ? table.cells[table.index(visited, here)] : solveRest(null, visited, here);
    }

    /** Fills the table unless it is full, and reads one result. */
    private double fillRest(RestTable table, int visited, int here) {
        // Calls change the bits of visited one way, so blocks with as many high bits are independent.
        int bits = table.cells.length < 50_000 ? 0 : 8;
        for (int wave = 0; !table.filled && wave < bits + 1; wave++) {
            List<ForkJoinTask<?>> tasks = new ArrayList<>();
            for (int block = 0; block < 1 << bits; block++) {
                if (Integer.bitCount(block) == bits - wave) {
                    RestTable part = new RestTable(table, block, bits);
                    tasks.add(ForkJoinTask.adapt(() -> fillPart(part)));
                }
            }
            ForkJoinTask.invokeAll(tasks);
        }
        table.filled = true;
        return rest(table, visited, here);
    }

    private void fillPart(RestTable table) {
        for (; table.visited > table.endVisited; table.visited--) {
            fillRow(table, table.visited);
        }
    }

    private void fillRow(RestTable table, int visited) {
        for (int here = 0; here <= table.lastHere; here++) {
            table.cells[table.index(visited, here)] = solveRest(table, visited, here);
        }
    }

    private double solveRest(RestTable table, int visited, int here) {
        int open = ~visited & ((1 << road.length) - 1);
        double best = open == 0 ? road[here][0] : NO_WAY;
        for (; open != 0; open &= open - 1) {
            int next = Integer.numberOfTrailingZeros(open);
            if (road[here][next] != NO_WAY) {
                best = Math.min(best, road[here][next] + rest(table, visited | 1 << next, next));
            }
        }
        return best;
    }

    /** The results of {@code rest}, and how far the loops have come. */
    private static final class RestTable {
        final int lastVisited;
        final int lastHere;
        final double[] cells;
        int visited;
        int endVisited;
        boolean filled;

        RestTable(int lastVisited, int lastHere) {
            this.lastVisited = lastVisited;
            this.lastHere = lastHere;
            // As a double, a size that is too large cannot wrap round.
            cells = new double[(int) (Math.max(0, lastVisited + 1.0) * Math.max(0, lastHere + 1.0))];
        }

        /** A part of a table, for one thread. It shares the cells of the whole. */
        RestTable(RestTable whole, int block, int bits) {
            lastVisited = whole.lastVisited;
            lastHere = whole.lastHere;
            cells = whole.cells;
            long length2 = Math.max(1, (2L * Integer.highestOneBit(lastVisited)) >> bits);
            visited = (int) Math.min(lastVisited + 1, (block + 1) * length2) - 1;
            endVisited = (int) Math.min(lastVisited + 1, block * length2) - 1;
        }

        boolean isSolved(int visited, int here) {
            return visited >= 0 && visited <= lastVisited && here >= 0 && here <= lastHere
                    && (filled || (visited > this.visited && (visited & this.visited) == this.visited));
        }

        int index(int visited, int here) {
            return visited * (lastHere + 1) + here;
        }
    }
}
