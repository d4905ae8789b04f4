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

    /** Fills the table as far as {@code j}, and reads one result. */
    private static boolean fillMatches(MatchesTable table, String text, String pattern, int i, int j) {
        for (; table.j >= Math.max(j, 0); table.j--) {
            fillRow(table, text, pattern, table.j);
        }
        return matches(table, text, pattern, i, j);
    }

    private static void fillRow(MatchesTable table, String text, String pattern, int j) {
        boolean[] row = table.row(j);
        int i = table.lastI;
        while (i >= 0) {
            if (j != pattern.length() && i < text.length() && j < table.lastJ && i < table.lastI) {
                // From here on, every call is a solved position.
                char wanted = pattern.charAt(j);
                boolean[] next = table.row(j + 1);
                for (; i >= 0; i--) {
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

    /** The results of {@code matches} for the last values of {@code j}, and how far the loops have come. */
    private static final class MatchesTable {
        final int lastI;
        final int lastJ;
        final boolean[][] rows;
        int j;
        int i;

        MatchesTable(int lastI, int lastJ) {
            this.lastI = lastI;
            this.lastJ = lastJ;
            rows = new boolean[2][Math.max(0, lastI + 1)];
            j = lastJ;
        }

        boolean isSolved(int i, int j) {
            return i >= 0 && i <= lastI && j >= 0 && j <= lastJ && (j > this.j || (j == this.j && i > this.i))
                    && j <= this.j + 1;
        }

        boolean[] row(int j) {
            return rows[j & 1];
        }
    }
}
