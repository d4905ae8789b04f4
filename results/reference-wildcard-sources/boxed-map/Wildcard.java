import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Matches a text against a pattern in which ? stands for one character and * for any run of them. */
public final class Wildcard {
    private Wildcard() {}

    public static boolean matches(String text, String pattern) {
        Objects.requireNonNull(text);
        Objects.requireNonNull(pattern);
        Map<Long, Boolean> memo = new HashMap<>();
        return matches(memo, text, pattern, 0, 0);
    }

    private static boolean matches(Map<Long, Boolean> memo, String text, String pattern, int i, int j) {
        // The odd factor keeps keys distinct, and stops those of a grid from sharing hash codes.
        long key = (((long) i << 32) | (j & 0xFFFFFFFFL)) * 0x9E3779B97F4A7C15L;
        Boolean known = memo.get(key);
        if (known == null) {
            known = solveMatches(memo, text, pattern, i, j);
            memo.put(key, known);
        }
        return known;
    }

    private static boolean solveMatches(Map<Long, Boolean> memo, String text, String pattern, int i, int j) {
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
}
