import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;

/** Matches a text against a pattern in which ? stands for one character and * for any run of them. */
public final class Wildcard {
    private Wildcard() {}

    public static boolean matches(String text, String pattern) {
        MatchesTable table = new MatchesTable(text.length(), pattern.length());
        return fillMatches(table, text, pattern, 0, 0);
    }

    private static boolean matches(MatchesTable table, String text, String pattern, int i, int j) {
        if (table == null) {
            throw new IllegalStateException("a call of matches leaves the ranges or comes before its turn");
        }
        // With no table to read, the rule can answer only a base case.
        return table.isSolved(i, j) ? table.row(j)[i] : solveMatches(null, text, pattern, i, j);
    }

    /** Fills the table unless it is full, and reads one result. */
    private static boolean fillMatches(MatchesTable table, String text, String pattern, int i, int j) {
        // No call goes ahead in j or i, so the tiles on a diagonal are independent.
        int strips = table.rows.length * (table.lastI + 1) < 50_000 ? 1 : ForkJoinPool.getCommonPoolParallelism() + 1;
        int bands = strips == 1 ? 1 : 4 * strips;
        for (int wave = 0; !table.filled && wave < bands + strips - 1; wave++) {
            List<ForkJoinTask<?>> tasks = new ArrayList<>();
            for (int strip = Math.max(0, wave - bands + 1); strip < Math.min(wave + 1, strips); strip++) {
                MatchesTable part = new MatchesTable(table, wave - strip, bands, strip, strips);
                tasks.add(ForkJoinTask.adapt(() -> fillPart(part, text, pattern)));
            }
            ForkJoinTask.invokeAll(tasks);
        }
        table.filled = true;
        return matches(table, text, pattern, i, j);
    }

    private static void fillPart(MatchesTable table, String text, String pattern) {
        for (; table.j > table.endJ; table.j--) {
            fillRow(table, text, pattern, table.j);
        }
    }

    private static void fillRow(MatchesTable table, String text, String pattern, int j) {
        boolean[] row = table.row(j);
        int i = table.toI;
        while (i >= table.fromI) {
            if (j != pattern.length() && i < text.length() && j < table.lastJ && i < table.lastI) {
                // From here on, every call is a solved position.
                char wanted = pattern.charAt(j);
                boolean[] next = table.row(j + 1);
                for (; i >= table.fromI; i--) {
                    if (wanted == '*') {
                        row[i] = next[i] | row[i + 1];
                    } else {
                        row[i] = (wanted == '?' || wanted == text.charAt(i)) & next[i + 1];
                    }
                }
            } else {
                table.i = i;
                row[i] = solveMatches(table, text, pattern, i, j);
                i--;
            }
        }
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

    /** The results of {@code matches}, and how far the loops have come. */
    private static final class MatchesTable {
        final int lastI;
        final int lastJ;
        final boolean[][] rows;
        int j;
        int i;
        int endJ;
        int fromI;
        int toI;
        boolean filled;

        MatchesTable(int lastI, int lastJ) {
            this.lastI = lastI;
            this.lastJ = lastJ;
            if (Math.max(0, lastJ + 1.0) * Math.max(0, lastI + 1.0) > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("the ranges hold too many positions");
            }
            rows = new boolean[Math.max(0, lastJ + 1)][Math.max(0, lastI + 1)];
        }

        /** A part of a table, for one thread. It shares the cells of the whole. */
        MatchesTable(MatchesTable whole, int band, int bands, int strip, int strips) {
            lastI = whole.lastI;
            lastJ = whole.lastJ;
            rows = whole.rows;
            j = lastJ - share(lastJ + 1, band, bands);
            endJ = lastJ - share(lastJ + 1, band + 1, bands);
            toI = lastI - share(lastI + 1, strip, strips);
            fromI = lastI - share(lastI + 1, strip + 1, strips) + 1;
        }

        private static int share(int length, int part, int parts) {
            return (int) ((long) length * part / parts);
        }

        boolean isSolved(int i, int j) {
            return i >= 0 && i <= lastI && j >= 0 && j <= lastJ
                    && (filled || ((j > this.j || (j == this.j && i > this.i)) && i >= fromI));
        }

        boolean[] row(int j) {
            return rows[j];
        }
    }
}
