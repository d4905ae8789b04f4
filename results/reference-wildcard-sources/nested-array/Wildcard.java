/** Matches a text against a pattern in which ? stands for one character and * for any run of them. */
public final class Wildcard {
    private Wildcard() {}

    public static boolean matches(String text, String pattern) {
        MatchesMemo memo = new MatchesMemo(text.length(), pattern.length());
        return matches(memo, text, pattern, 0, 0);
    }

    private static boolean matches(MatchesMemo memo, String text, String pattern, int i, int j) {
        if (!(i >= 0 && i <= memo.lastI && j >= 0 && j <= memo.lastJ)) {
            return solveMatches(memo, text, pattern, i, j);
        }
        if (!memo.solved[i][j]) {
            memo.results[i][j] = solveMatches(memo, text, pattern, i, j);
            memo.solved[i][j] = true;
        }
        return memo.results[i][j];
    }

    private static boolean solveMatches(MatchesMemo memo, String text, String pattern, int i, int j) {
        if (j == pattern.length()) {
            return i == text.length();
        }
        char wanted = pattern.charAt(j);
        if (i == text.length()) {
            return wanted == '*' && matches(memo, text, pattern, i, j + 1);
        }
        if (wanted == '*') {
            // The star takes nothing more, or one more character.
            return matches(memo, text, pattern, i, j + 1) | matches(memo, text, pattern, i + 1, j);
        }
        return (wanted == '?' || wanted == text.charAt(i)) && matches(memo, text, pattern, i + 1, j + 1);
    }

    /** The results of one search. */
    private static final class MatchesMemo {
        final int lastI;
        final int lastJ;
        final boolean[][] results;
        final boolean[][] solved;

        MatchesMemo(int lastI, int lastJ) {
            this.lastI = lastI;
            this.lastJ = lastJ;
            if (Math.max(0, lastI + 1.0) * Math.max(0, lastJ + 1.0) > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("the ranges hold too many positions");
            }
            results = new boolean[Math.max(0, lastI + 1)][Math.max(0, lastJ + 1)];
            solved = new boolean[Math.max(0, lastI + 1)][Math.max(0, lastJ + 1)];
        }
    }
}
