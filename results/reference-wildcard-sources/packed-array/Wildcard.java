import java.lang.ref.SoftReference;
import java.util.concurrent.atomic.AtomicReference;

/** Matches a text against a pattern in which ? stands for one character and * for any run of them. */
public final class Wildcard {
    private Wildcard() {}

    public static boolean matches(String text, String pattern) {
        try (MatchesMemo memo = new MatchesMemo(text.length(), pattern.length())) {
            return matches(memo, text, pattern, 0, 0);
        }
    }

    private static boolean matches(MatchesMemo memo, String text, String pattern, int i, int j) {
        if (!(i >= 0 && i <= memo.lastI && j >= 0 && j <= memo.lastJ)) {
            return solveMatches(memo, text, pattern, i, j);
        }
        int index = i * (memo.lastJ + 1) + j;
        if ((memo.solved[index >>> 6] & (1L << index)) != 0) {
            return memo.results[index];
        }
        boolean result = solveMatches(memo, text, pattern, i, j);
        memo.results[index] = result;
        memo.solved[index >>> 6] |= 1L << index;
        return result;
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

    /** The results of one search in one flat array, and a bit for each that says whether it is solved. */
    private static final class MatchesMemo implements AutoCloseable {
        /** The last search's array, since a new one costs more than a sparse search. Its values are never read. */
        private static final AtomicReference<SoftReference<boolean[]>> SPARE = new AtomicReference<>();

        final int lastI;
        final int lastJ;
        final boolean[] results;
        final long[] solved;

        MatchesMemo(int lastI, int lastJ) {
            this.lastI = lastI;
            this.lastJ = lastJ;
            // As a double, a size that is too large cannot wrap round.
            int size = (int) (Math.max(0, lastI + 1.0) * Math.max(0, lastJ + 1.0));
            boolean[] spare = takeSpare(size);
            results = spare != null ? spare : new boolean[size];
            solved = new long[size / 64 + 1];
        }

        private static boolean[] takeSpare(int size) {
            SoftReference<boolean[]> kept = SPARE.getAndSet(null);
            boolean[] spare = kept == null ? null : kept.get();
            return spare != null && spare.length >= size ? spare : null;
        }

        @Override
        public void close() {
            SPARE.set(new SoftReference<>(results));
        }
    }
}
