import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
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
        if (j == pattern.length()) {
            return i == text.length();
        }
        if (!memo.holds(i, j)) {
            Object position = Arrays.asList(i, j);
            if (!memo.rest.containsKey(position)) {
                memo.rest.put(position, solveMatches(memo, text, pattern, i, j));
            }
            return memo.rest.get(position);
        }
        int index = memo.indexOf(i, j);
        byte known = memo.cells[index];
        if (known == MatchesMemo.UNKNOWN) {
            known = (byte) (solveMatches(memo, text, pattern, i, j) ? 1 : 0);
            memo.put(index, known);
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

    /** The results of one search, in one flat array. Where that would be too large, a map holds them. */
    private static final class MatchesMemo implements AutoCloseable {
        /** Stands for an unsolved position. A result that happens to equal it is only solved again. */
        static final byte UNKNOWN = -1;

        /** The memory of the last search, which one caller at a time takes over. */
        private static final AtomicReference<SoftReference<MatchesMemo>> SPARE =
                new AtomicReference<>(new SoftReference<>(null));

        final byte[] cells;
        final Map<Object, Boolean> rest = new HashMap<>();
        final int iSize;
        final int jSize;
        private final int[] touched;
        private int stored;

        MatchesMemo(long lastI, long lastJ) {
            double entries = Math.max(0, lastI + 1.0) * Math.max(0, lastJ + 1.0);
            long mostBytes = Math.min(Runtime.getRuntime().maxMemory() / 2, Integer.MAX_VALUE);
            boolean fits = entries > 0 && entries < mostBytes;
            iSize = fits ? (int) (lastI + 1) : 0;
            jSize = fits ? (int) (lastJ + 1) : 0;
            MatchesMemo spare = SPARE.getAndSet(new SoftReference<>(null)).get();
            boolean reused = spare != null && spare.cells.length >= iSize * jSize;
            cells = reused ? spare.cells : new byte[iSize * jSize];
            touched = reused ? spare.touched : new int[iSize * jSize / 128];
            if (!reused) {
                wipe();
            }
        }

        boolean holds(int i, int j) {
            return i >= 0 && i < iSize && j >= 0 && j < jSize;
        }

        int indexOf(int i, int j) {
            return i * jSize + j;
        }

        void put(int index, byte result) {
            if (stored < touched.length) {
                touched[stored++] = index;
            }
            cells[index] = result;
        }

        private void wipe() {
            Arrays.fill(cells, 0, iSize * jSize, UNKNOWN);
        }

        /** A search that touched few cells wipes only those. */
        @Override
        public void close() {
            if (stored == touched.length) {
                wipe();
            } else {
                for (int place = 0; place < stored; place++) {
                    cells[touched[place]] = UNKNOWN;
                }
            }
            SPARE.set(new SoftReference<>(this));
        }
    }
}
