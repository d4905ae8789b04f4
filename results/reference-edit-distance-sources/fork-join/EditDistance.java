import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import solitairebench.recurrence.Recurrence;

/** The fewest insertions, deletions and replacements that turn one text into another. */
public class EditDistance implements Recurrence<EditDistance.Texts> {
    public record Texts(int[] from, int[] to) {}

    protected Texts texts;

    @Override
    public Map<String, Function<Random, Texts>> workloads() {
        return Map.of("unrelated", random -> texts(random, 1), "few-typos", random -> texts(random, 0.01));
    }

    private static Texts texts(Random random, double changed) {
        int[] from = random.ints(1000, 'a', 'z' + 1).toArray();
        int[] to = from.clone();
        for (int i = 0; i < to.length; i++) {
            to[i] = random.nextDouble() < changed ? 'a' + random.nextInt(26) : to[i];
        }
        return new Texts(from, to);
    }

    @Override
    public void load(Texts input) {
        texts = input;
    }

    @Override
    public long[] sizes() {
        return new long[] {texts.from().length + 1, texts.to().length + 1};
    }

    @Override
    public Number answer() {
        return edits(texts.from().length, texts.to().length);
    }

    protected int edits(int i, int j) {
        long[] sizes2 = sizes();
        try (EditsTable table = new EditsTable(sizes2[0] - 1, sizes2[1] - 1)) {
            return editsFromTable(table, i, j);
        }
    }

    private int edits(EditsTable table, int i, int j) {
        EditsTable.Row row = table.row(i);
        return row.holds(j) ? row.cells[j] : editsFromTable(table, i, j);
    }

    private int solveEdits(EditsTable table, int i, int j) {
        if (i == 0 || j == 0) {
            return i + j;
        }
        if (texts.from()[i - 1] == texts.to()[j - 1]) {
            return edits(table, i - 1, j - 1);
        }
        return 1 + Math.min(edits(table, i - 1, j - 1), Math.min(edits(table, i - 1, j), edits(table, i, j - 1)));
    }

    /** The first call fills the table. What the loops could not solve is left to recursion with a map. */
    private int editsFromTable(EditsTable table, int i, int j) {
        if (table == EditsTable.NONE) {
            throw new IllegalStateException("The loops have not solved this position");
        }
        if (table.filling) {
            // A base case needs no table.
            return solveEdits(EditsTable.NONE, i, j);
        }
        if (!table.filled) {
            table.filling = true;
            fill(table);
            table.filling = false;
            table.filled = true;
        }
        if (table.row(i).holds(j)) {
            return edits(table, i, j);
        }
        Object position = Arrays.asList(i, j);
        if (!table.rest.containsKey(position)) {
            table.rest.put(position, solveEdits(table, i, j));
        }
        return table.rest.get(position);
    }

    /** No call goes ahead in {@code i} or {@code j}, so the tiles on a diagonal are independent. */
    private void fill(EditsTable table) {
        int strips = Runtime.getRuntime().availableProcessors();
        int bands = 4 * strips;
        for (int wave = 0; wave < bands + strips - 1; wave++) {
            int diagonal = wave;
            inParallel(IntStream.range(Math.max(0, wave - bands + 1), Math.min(strips, wave + 1)), strip -> {
                int band = diagonal - strip;
                int last = edge(table.iSize, band + 1, bands);
                for (int step = edge(table.iSize, band, bands); step < last; step++) {
                    int i = step;
                    int end = edge(table.jSize, strip + 1, strips);
                    fillRow(table, table.row(i), end, i);
                }
            });
        }
    }

    /** A parallel stream would be shorter, but inside a pool it can hang on JDK 17. */
    private static void inParallel(IntStream parts, IntConsumer work) {
        ForkJoinTask.invokeAll(parts.mapToObj(part -> ForkJoinTask.adapt(() -> work.accept(part))).toList());
    }

    private static int edge(int length, int part, int parts) {
        return (int) ((long) length * part / parts);
    }

    /** A position that is never reached may fail. The row then starts after it, or ends before it. */
    private void fillRow(EditsTable table, EditsTable.Row row, int end, int i) {
        try {
            fillInside(table, row, end, i);
        } catch (RuntimeException unsolved) {
            // The loop below finds out which position failed, if any.
        }
        while (!solveUpTo(table, row, end, i) && row.next == row.start) {
            row.startAt(row.next + 1);
        }
    }

    /** {@code solveEdits} as a loop, for the stretch of a row in which every call is a read. */
    private void fillInside(EditsTable table, EditsTable.Row row, int end, int i) {
        if (i == 0) {
            return;
        }
        int from = texts.from()[i - 1];
        var to = texts.to();
        EditsTable.Row previous = table.row(i - 1);
        long stop = Math.min(end, previous.next);
        long start = Math.max(row.next, 1);
        start = Math.max(start, (long) previous.start + 1);
        start = Math.max(start, (long) row.start + 1);
        if (start < stop && solveUpTo(table, row, (int) start, i)) {
            for (int j = (int) start; j < (int) stop; j++) {
                if (from == to[j - 1]) {
                    row.cells[j] = previous.cells[j - 1];
                } else {
                    row.cells[j] = 1 + Math.min(Math.min(previous.cells[j - 1], previous.cells[j]), row.cells[j - 1]);
                }
            }
            row.next = (int) stop;
        }
    }

    private boolean solveUpTo(EditsTable table, EditsTable.Row row, int end, int i) {
        int j = row.next;
        try {
            for (; j < end; j++) {
                row.next = j;
                row.cells[j] = solveEdits(table, i, j);
            }
        } catch (RuntimeException unsolved) {
            // If the search does reach this position, recursion meets the same failure.
        }
        row.next = j;
        return j == end;
    }

    /** Rows along {@code j}. Too large a table has none. */
    private static final class EditsTable implements AutoCloseable {
        /** It is solved from {@code start} up to, but not at, {@code next}. */
        static final class Row {
            final int[] cells;
            int start;
            volatile int next;

            Row(int[] cells) {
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

        private static final Row EMPTY = new Row(new int[0]);
        static final EditsTable NONE = new EditsTable(-1, -1);

        final Map<Object, Integer> rest = new HashMap<>();
        final int iSize;
        final int jSize;
        private final Row[] kept;
        boolean filling;
        boolean filled;

        EditsTable(long lastI, long lastJ) {
            double rows = Math.max(0, lastI + 1.0);
            double entries = rows * Math.max(0, lastJ + 1.0);
            long mostBytes = Math.min(Runtime.getRuntime().maxMemory() / 2, Integer.MAX_VALUE);
            boolean fits = entries > 0 && entries * 4 + rows * 48 < mostBytes;
            iSize = fits ? (int) (lastI + 1) : 0;
            jSize = fits ? (int) (lastJ + 1) : 0;
            int needed = iSize;
            Row[] spare = SPARE.getAndSet(new SoftReference<>(null)).get();
            kept = spare != null && spare.length >= needed ? spare : new Row[needed];
            for (int place = 0; place < needed; place++) {
                if (kept[place] == null || kept[place].cells.length < jSize) {
                    kept[place] = new Row(new int[jSize]);
                }
                kept[place].startAt(0);
            }
        }

        Row row(int i) {
            boolean inside = i >= 0 && i < iSize;
            return inside ? kept[i] : EMPTY;
        }

        @Override
        public void close() {
            // After an error, other threads may still be writing.
            if (!filling) {
                SPARE.set(new SoftReference<>(kept));
            }
        }
    }
}
