import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import solitairebench.recurrence.Recurrence;

/** The most worth that fits into a bag. */
public class Knapsack implements Recurrence<Knapsack.Items> {
    public record Items(int[] weight, int[] worth, int capacity) {}

    protected Items items;

    @Override
    public Map<String, Function<Random, Items>> workloads() {
        return Map.of(
                "any-weights", random -> items(random, 1),
                "steps-of-10", random -> items(random, 10),
                "steps-of-50", random -> items(random, 50));
    }

    private static Items items(Random random, int step) {
        int[] weight =
                random.ints(100, 1, 1000 / step).map(steps -> steps * step).toArray();
        return new Items(weight, random.ints(100, 1, 1000).toArray(), 20_000);
    }

    @Override
    public void load(Items input) {
        items = input;
    }

    @Override
    public long[] sizes() {
        return new long[] {items.weight().length + 1, items.capacity() + 1};
    }

    @Override
    public Number answer() {
        return best(items.weight().length, items.capacity());
    }

    protected long best(int count, int room) {
        long[] sizes2 = sizes();
        try (BestTable table = new BestTable(sizes2[0] - 1, sizes2[1] - 1)) {
            return bestFromTable(table, count, room);
        }
    }

    private long best(BestTable table, int count, int room) {
        BestTable.Row row = table.row(count);
        return row.holds(room) ? row.cells[room] : bestFromTable(table, count, room);
    }

    private long solveBest(BestTable table, int count, int room) {
        if (count == 0) {
            return 0;
        }
        long without = best(table, count - 1, room);
        int left = room - items.weight()[count - 1];
        return left < 0 ? without : Math.max(without, items.worth()[count - 1] + best(table, count - 1, left));
    }

    /** The first call fills the table. What the loops could not solve is left to recursion with a map. */
    private long bestFromTable(BestTable table, int count, int room) {
        if (table == BestTable.NONE) {
            throw new IllegalStateException("The loops have not solved this position");
        }
        if (table.filling) {
            // A base case needs no table.
            return solveBest(BestTable.NONE, count, room);
        }
        if (!table.filled) {
            table.filling = true;
            fill(table);
            table.filling = false;
            table.filled = true;
        }
        if (table.row(count).holds(room)) {
            return best(table, count, room);
        }
        Object position = Arrays.asList(count, room);
        if (!table.rest.containsKey(position)) {
            table.rest.put(position, solveBest(table, count, room));
        }
        return table.rest.get(position);
    }

    private void fill(BestTable table) {
        for (int count = 0; count < table.countSize; count++) {
            fillRow(table, table.row(count), table.roomSize, count);
        }
    }

    /** A position that is never reached may fail. The row then starts after it, or ends before it. */
    private void fillRow(BestTable table, BestTable.Row row, int end, int count) {
        try {
            fillInside(table, row, end, count);
        } catch (RuntimeException unsolved) {
            // The loop below finds out which position failed, if any.
        }
        while (!solveUpTo(table, row, end, count) && row.next == row.start) {
            row.startAt(row.next + 1);
        }
    }

    /** {@code solveBest} as a loop, for the stretch of a row in which every call is a read. */
    private void fillInside(BestTable table, BestTable.Row row, int end, int count) {
        if (count == 0) {
            return;
        }
        BestTable.Row previous = table.row(count - 1);
        int weight = items.weight()[count - 1];
        int worth = items.worth()[count - 1];
        long stop = Math.min(end, previous.next);
        stop = Math.min(stop, (long) previous.next + weight);
        long start = Math.max(row.next, previous.start);
        start = Math.max(start, weight);
        start = Math.max(start, (long) previous.start + weight);
        if (start < stop) {
            if (!solveUpTo(table, row, (int) start, count)) {
                row.startAt((int) start);
            }
            for (int room = (int) start; room < (int) stop; room++) {
                long without = previous.cells[room];
                int left = room - weight;
                row.cells[room] = Math.max(without, worth + previous.cells[left]);
            }
            row.next = (int) stop;
        }
    }

    private boolean solveUpTo(BestTable table, BestTable.Row row, int end, int count) {
        int room = row.next;
        try {
            for (; room < end; room++) {
                row.cells[room] = solveBest(table, count, room);
            }
        } catch (RuntimeException unsolved) {
            // If the search does reach this position, recursion meets the same failure.
        }
        row.next = room;
        return room == end;
    }

    /** Rows along {@code room}. Too large a table has none. */
    private static final class BestTable implements AutoCloseable {
        /** It is solved from {@code start} up to, but not at, {@code next}. */
        static final class Row {
            final long[] cells;
            int start;
            int next;

            Row(long[] cells) {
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

        private static final Row EMPTY = new Row(new long[0]);
        static final BestTable NONE = new BestTable(-1, -1);

        final Map<Object, Long> rest = new HashMap<>();
        final int countSize;
        final int roomSize;
        private final Row[] kept;
        boolean filling;
        boolean filled;

        BestTable(long lastCount, long lastRoom) {
            double rows = Math.max(0, lastCount + 1.0);
            double entries = rows * Math.max(0, lastRoom + 1.0);
            long mostBytes = Math.min(Runtime.getRuntime().maxMemory() / 2, Integer.MAX_VALUE);
            boolean fits = entries > 0 && entries * 8 + rows * 48 < mostBytes;
            countSize = fits ? (int) (lastCount + 1) : 0;
            roomSize = fits ? (int) (lastRoom + 1) : 0;
            int needed = countSize;
            Row[] spare = SPARE.getAndSet(new SoftReference<>(null)).get();
            kept = spare != null && spare.length >= needed ? spare : new Row[needed];
            for (int place = 0; place < needed; place++) {
                if (kept[place] == null || kept[place].cells.length < roomSize) {
                    kept[place] = new Row(new long[roomSize]);
                }
                kept[place].startAt(0);
            }
        }

        Row row(int count) {
            boolean inside = count >= 0 && count < countSize;
            return inside ? kept[count] : EMPTY;
        }

        @Override
        public void close() {
            SPARE.set(new SoftReference<>(kept));
        }
    }
}
