import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Matches a text against a pattern in which ? stands for one character and * for any run of them. */
public final class Wildcard {
    private Wildcard() {}

    public static boolean matches(String text, String pattern) {
        MatchesMemo memo = new MatchesMemo(text.length(), pattern.length());
        return matches(memo, text, pattern, 0, 0);
    }

    private static boolean matches(MatchesMemo memo, String text, String pattern, int i, int j) {
        if (j == pattern.length()) {
            return i == text.length();
        }
        Object key = memo.holds(i, j) ? memo.indexOf(i, j) : Arrays.asList(i, j);
        Boolean known = memo.results.get(key);
        if (known == null) {
            known = solveMatches(memo, text, pattern, i, j);
            memo.results.put(key, known);
        }
        return known;
    }

    private static boolean solveMatches(MatchesMemo memo, String text, String pattern, int i, int j) {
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

    /** The results of one search, by the numbers of their positions. */
    private static final class MatchesMemo {
        final Map<Object, Boolean> results = new HashMap<>();
        final long iSize;
        final long jSize;

        MatchesMemo(long lastI, long lastJ) {
            boolean fits = Math.max(0, lastI + 1.0) * Math.max(0, lastJ + 1.0) < 0x1p62;
            iSize = fits ? lastI + 1 : 0;
            jSize = fits ? lastJ + 1 : 0;
        }

        boolean holds(int i, int j) {
            return i >= 0 && i < iSize && j >= 0 && j < jSize;
        }

        long indexOf(int i, int j) {
            return i * jSize + j;
        }
    }
}
