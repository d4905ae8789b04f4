import it.unimi.dsi.fastutil.longs.Long2ByteOpenHashMap;
import java.lang.ref.SoftReference;
import java.util.concurrent.atomic.AtomicReference;

/** Matches a text against a pattern in which ? stands for one character and * for any run of them. */
public final class Wildcard {
    private Wildcard() {}

    public static boolean matches(String text, String pattern) {
        try (MatchesMemo memo = new MatchesMemo()) {
            return matches(memo, text, pattern, 0, 0);
        }
    }

    private static boolean matches(MatchesMemo memo, String text, String pattern, int i, int j) {
        if (j == pattern.length()) {
            return i == text.length();
        }
        long key = (long) i << 32 | (j & 0xFFFF_FFFFL);
        byte known = memo.results.getOrDefault(key, MatchesMemo.UNKNOWN);
        if (known == MatchesMemo.UNKNOWN) {
            known = (byte) (solveMatches(memo, text, pattern, i, j) ? 1 : 0);
            memo.results.put(key, known);
        }
        return known == 1;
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

    /** The results of one search. */
    private static final class MatchesMemo implements AutoCloseable {
        /** Stands for an unsolved position. A result that happens to equal it is only solved again. */
        static final byte UNKNOWN = -1;

        /** The memory of the last search, which one caller at a time takes over. */
        private static final AtomicReference<SoftReference<MatchesMemo>> SPARE =
                new AtomicReference<>(new SoftReference<>(null));

        final Long2ByteOpenHashMap results;
        private int most;

        MatchesMemo() {
            MatchesMemo spare = SPARE.getAndSet(new SoftReference<>(null)).get();
            results = spare == null ? new Long2ByteOpenHashMap() : spare.results;
            most = spare == null ? 0 : spare.most;
        }

        /** Clearing a map costs as much as its largest search, so a far smaller one drops it instead. */
        @Override
        public void close() {
            int size = results.size();
            most = Math.max(most, size);
            if (size >= most / 16) {
                results.clear();
                SPARE.set(new SoftReference<>(this));
            }
        }
    }
}
