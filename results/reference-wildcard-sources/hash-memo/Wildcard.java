import it.unimi.dsi.fastutil.longs.Long2BooleanOpenHashMap;
import java.lang.ref.SoftReference;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** Matches a text against a pattern in which ? stands for one character and * for any run of them. */
public final class Wildcard {
    private Wildcard() {}

    public static boolean matches(String text, String pattern) {
        Objects.requireNonNull(text);
        Objects.requireNonNull(pattern);
        try (MatchesMemo memo = MatchesMemo.take()) {
            return matches(memo, text, pattern, 0, 0);
        }
    }

    private static boolean matches(MatchesMemo memo, String text, String pattern, int i, int j) {
        long key = ((long) i << 32) | (j & 0xFFFFFFFFL);
        boolean known = memo.results.get(key);
        if (!known && !memo.results.containsKey(key)) {
            known = solveMatches(memo, text, pattern, i, j);
            memo.results.put(key, known);
        }
        return known;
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
    private static final class MatchesMemo implements AutoCloseable {
        /** The last search's memo, emptied, since growing a new map costs more than a search does. */
        private static final AtomicReference<SoftReference<MatchesMemo>> SPARE = new AtomicReference<>();

        final Long2BooleanOpenHashMap results = new Long2BooleanOpenHashMap();

        static MatchesMemo take() {
            SoftReference<MatchesMemo> kept = SPARE.getAndSet(null);
            MatchesMemo spare = kept == null ? null : kept.get();
            return spare == null ? new MatchesMemo() : spare;
        }

        @Override
        public void close() {
            // Clearing a map costs its whole capacity, so one that is far too large is shrunk first.
            results.trim(2 * results.size());
            results.clear();
            SPARE.set(new SoftReference<>(this));
        }
    }
}
