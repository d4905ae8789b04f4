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
        try (RestTable table = new RestTable(sizes2[0] - 1, sizes2[1] - 1)) {
            return restFromTable(table, visited, here);
        }
    }

    private double rest(RestTable table, int visited, int here) {
        RestTable.Row row = table.row(visited);
        return row.holds(here) ? row.cells[here] : restFromTable(table, visited, here);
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

    /** The first call fills the table. What the loops could not solve is left to recursion with a map. */
    private double restFromTable(RestTable table, int visited, int here) {
        if (table == RestTable.NONE) {
            throw new IllegalStateException("The loops have not solved this position");
        }
        if (table.filling) {
            // A base case needs no table.
            return solveRest(RestTable.NONE, visited, here);
        }
        if (!table.filled) {
            table.filling = true;
            fill(table);
            table.filling = false;
            table.filled = true;
        }
        if (table.row(visited).holds(here)) {
            return rest(table, visited, here);
        }
        Object position = Arrays.asList(visited, here);
        if (!table.rest.containsKey(position)) {
            table.rest.put(position, solveRest(table, visited, here));
        }
        return table.rest.get(position);
    }

    private void fill(RestTable table) {
        for (int visited = table.visitedSize - 1; visited > -1; visited--) {
            fillRow(table, table.row(visited), table.hereSize, visited);
        }
    }

    /** A position that is never reached may fail. The row then starts after it, or ends before it. */
    private void fillRow(RestTable table, RestTable.Row row, int end, int visited) {
        while (!solveUpTo(table, row, end, visited) && row.next == row.start) {
            row.startAt(row.next + 1);
        }
    }

    private boolean solveUpTo(RestTable table, RestTable.Row row, int end, int visited) {
        int here = row.next;
        try {
            for (; here < end; here++) {
                row.cells[here] = solveRest(table, visited, here);
            }
        } catch (RuntimeException unsolved) {
            // If the search does reach this position, recursion meets the same failure.
        }
        row.next = here;
        return here == end;
    }

    /** Rows along {@code here}. Too large a table has none. */
    private static final class RestTable implements AutoCloseable {
        /** It is solved from {@code start} up to, but not at, {@code next}. */
        static final class Row {
            final double[] cells;
            int start;
            int next;

            Row(double[] cells) {
                this.cells = cells;
            }

            Row startAt(int column) {
                start = column;
                next = column;
                return this;
            }

            boolean holds(int column) {
                return column < next && column >= start;
            }
        }

        /** The memory of the last search, which one caller at a time takes over. */
        private static final AtomicReference<SoftReference<Row[]>> SPARE =
                new AtomicReference<>(new SoftReference<>(null));

        private static final Row EMPTY = new Row(new double[0]);
        static final RestTable NONE = new RestTable(-1, -1);

        final Map<Object, Double> rest = new HashMap<>();
        final int visitedSize;
        final int hereSize;
        private final Row[] kept;
        boolean filling;
        boolean filled;

        RestTable(long lastVisited, long lastHere) {
            double rows = Math.max(0, lastVisited + 1.0);
            double entries = rows * Math.max(0, lastHere + 1.0);
            long mostBytes = Math.min(Runtime.getRuntime().maxMemory() / 2, Integer.MAX_VALUE);
            boolean fits = entries > 0 && entries * 8 + rows * 48 < mostBytes;
            visitedSize = fits ? (int) (lastVisited + 1) : 0;
            hereSize = fits ? (int) (lastHere + 1) : 0;
            int needed = visitedSize;
            Row[] spare = SPARE.getAndSet(new SoftReference<>(null)).get();
            kept = spare != null && spare.length >= needed ? spare : new Row[needed];
            for (int place = 0; place < needed; place++) {
                if (kept[place] == null || kept[place].cells.length < hereSize) {
                    kept[place] = new Row(new double[hereSize]);
                }
                kept[place].startAt(0);
            }
        }

        Row row(int visited) {
            boolean inside = visited >= 0 && visited < visitedSize;
            return inside ? kept[visited] : EMPTY;
        }

        @Override
        public void close() {
            SPARE.set(new SoftReference<>(kept));
        }
    }
}
