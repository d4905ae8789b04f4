import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;

/** Matches a text against a pattern in which ? stands for one character and * for any run of them. */
public final class Wildcard {
    private Wildcard() {}

    public static boolean matches(String text, String pattern) {
        try (MatchesTable table = new MatchesTable(text.length(), pattern.length())) {
            return matchesFromTable(table, text, pattern, 0, 0);
        }
    }

    private static boolean matches(MatchesTable table, String text, String pattern, int i, int j) {
        MatchesTable.Row row = table.row(j);
        return row.holds(i) ? row.cells[i] : matchesFromTable(table, text, pattern, i, j);
    }

    private static boolean solveMatches(MatchesTable table, String text, String pattern, int i, int j) {
        if (j == pattern.length()) {
            return i == text.length();
        }
        char wanted = pattern.charAt(j);
        if (i == text.length()) {
            return wanted == '*' && matches(table, text, pattern, i, j + 1);
        }
        if (wanted == '*') {
            // The star takes nothing more, or one more character.
            return matches(table, text, pattern, i, j + 1) | matches(table, text, pattern, i + 1, j);
        }
        return (wanted == '?' || wanted == text.charAt(i)) && matches(table, text, pattern, i + 1, j + 1);
    }

    /** The first call fills the table. What the loops could not solve is left to recursion with a map. */
    private static boolean matchesFromTable(MatchesTable table, String text, String pattern, int i, int j) {
        if (table == MatchesTable.NONE) {
            throw new IllegalStateException("The loops have not solved this position");
        }
        if (table.filling) {
            // A base case needs no table.
            return solveMatches(MatchesTable.NONE, text, pattern, i, j);
        }
        if (!table.filled) {
            table.filling = true;
            fill(table, text, pattern);
            table.filling = false;
            table.filled = true;
        }
        if (table.row(j).holds(i)) {
            return matches(table, text, pattern, i, j);
        }
        Object position = Arrays.asList(i, j);
        if (!table.rest.containsKey(position)) {
            table.rest.put(position, solveMatches(table, text, pattern, i, j));
        }
        return table.rest.get(position);
    }

    private static void fill(MatchesTable table, String text, String pattern) {
        for (int j = table.jSize - 1; j > -1; j--) {
            fillRow(table, table.row(j), -1, text, pattern, j);
        }
    }

    /** A position that is never reached may fail. The row then starts after it, or ends before it. */
    private static void fillRow(MatchesTable table, MatchesTable.Row row, int end, String text, String pattern, int j) {
        try {
            fillInside(table, row, end, text, pattern, j);
        } catch (RuntimeException unsolved) {
            // The loop below finds out which position failed, if any.
        }
        while (!solveUpTo(table, row, end, text, pattern, j) && row.next == row.start) {
            row.startAt(row.next - 1);
        }
    }

    /** {@code solveMatches} as a loop, for the stretch of a row in which every call is a read. */
    private static void fillInside(MatchesTable table, MatchesTable.Row row, int end, String text, String pattern,
            int j) {
        if (j == pattern.length()) {
            return;
        }
        char wanted = pattern.charAt(j);
        int length = text.length();
        if (wanted == '*') {
            MatchesTable.Row previous = table.row(j + 1);
            long stop = Math.max(end, previous.next);
            long start = Math.min(row.next, (long) length - 1);
            start = Math.min(start, previous.start);
            start = Math.min(start, (long) row.start - 1);
            if (start > stop && solveUpTo(table, row, (int) start, text, pattern, j)) {
                for (int i = (int) start; i > (int) stop; i--) {
                    row.cells[i] = previous.cells[i] | row.cells[i + 1];
                }
                row.next = (int) stop;
            }
            return;
        }
        MatchesTable.Row previous = table.row(j + 1);
        long stop = Math.max(end, (long) previous.next - 1);
        long start = Math.min(row.next, (long) length - 1);
        start = Math.min(start, (long) previous.start - 1);
        if (start > stop) {
            if (!solveUpTo(table, row, (int) start, text, pattern, j)) {
                row.startAt((int) start);
            }
            for (int i = (int) start; i > (int) stop; i--) {
                row.cells[i] = (wanted == '?' || wanted == text.charAt(i)) && previous.cells[i + 1];
            }
            row.next = (int) stop;
        }
    }

    private static boolean solveUpTo(MatchesTable table, MatchesTable.Row row, int end, String text, String pattern,
            int j) {
        int i = row.next;
        try {
            for (; i > end; i--) {
                row.next = i;
                row.cells[i] = solveMatches(table, text, pattern, i, j);
            }
        } catch (RuntimeException unsolved) {
            // If the search does reach this position, recursion meets the same failure.
        }
        row.next = i;
        return i == end;
    }

    /** Rows along {@code i}. Too large a table has none. */
    private static final class MatchesTable implements AutoCloseable {
        /** It is solved from {@code start} up to, but not at, {@code next}. */
        static final class Row {
            final boolean[] cells;
            int start;
            int next;

            Row(boolean[] cells) {
                this.cells = cells;
            }

            Row startAt(int column) {
                start = column;
                next = column;
                return this;
            }

            boolean holds(int column) {
                return column > next && column <= start;
            }
        }

        /** The memory of the last search, which one caller at a time takes over. */
        private static final AtomicReference<SoftReference<Row[]>> SPARE =
                new AtomicReference<>(new SoftReference<>(null));

        private static final Row EMPTY = new Row(new boolean[0]);
        static final MatchesTable NONE = new MatchesTable(-1, -1);

        final Map<Object, Boolean> rest = new HashMap<>();
        final int jSize;
        final int iSize;
        private final Row[] kept;
        boolean filling;
        boolean filled;

        MatchesTable(long lastI, long lastJ) {
            double rows = Math.max(0, lastJ + 1.0);
            double entries = rows * Math.max(0, lastI + 1.0);
            long mostBytes = Math.min(Runtime.getRuntime().maxMemory() / 2, Integer.MAX_VALUE);
            boolean fits = entries > 0 && entries + rows * 48 < mostBytes;
            jSize = fits ? (int) (lastJ + 1) : 0;
            iSize = fits ? (int) (lastI + 1) : 0;
            int needed = jSize;
            Row[] spare = SPARE.getAndSet(new SoftReference<>(null)).get();
            kept = spare != null && spare.length >= needed ? spare : new Row[needed];
            for (int place = 0; place < needed; place++) {
                if (kept[place] == null || kept[place].cells.length < iSize) {
                    kept[place] = new Row(new boolean[iSize]);
                }
                kept[place].startAt(this.iSize - 1);
            }
        }

        Row row(int j) {
            boolean inside = j >= 0 && j < jSize;
            return inside ? kept[j] : EMPTY;
        }

        @Override
        public void close() {
            SPARE.set(new SoftReference<>(kept));
        }
    }
}
