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
        byte[] row = memo.cells[i];
        byte known = row[j];
        if (known == MatchesMemo.UNKNOWN) {
            known = (byte) (solveMatches(memo, text, pattern, i, j) ? 1 : 0);
            memo.put(row, j, known);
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

    /** The results of one search, in arrays of arrays. Where that would be too large, a map holds them. */
    private static final class MatchesMemo implements AutoCloseable {
        /** Stands for an unsolved position. A result that happens to equal it is only solved again. */
        static final byte UNKNOWN = -1;

        /** The memory of the last search, which one caller at a time takes over. */
        private static final AtomicReference<SoftReference<MatchesMemo>> SPARE =
                new AtomicReference<>(new SoftReference<>(null));

        final byte[][] cells;
        final Map<Object, Boolean> rest = new HashMap<>();
        final int iSize;
        final int jSize;
        private final int[] touched;
        private final byte[][] touchedRows;
        private int stored;

        MatchesMemo(long lastI, long lastJ) {
            double rows = Math.max(0, lastI + 1.0);
            double entries = rows * Math.max(0, lastJ + 1.0);
            long mostBytes = Math.min(Runtime.getRuntime().maxMemory() / 2, Integer.MAX_VALUE);
            boolean fits = entries > 0 && entries + rows * 48 < mostBytes;
            iSize = fits ? (int) (lastI + 1) : 0;
            jSize = fits ? (int) (lastJ + 1) : 0;
            MatchesMemo spare = SPARE.getAndSet(new SoftReference<>(null)).get();
            boolean reused = spare != null && (!fits
                    || (spare.cells.length >= iSize && spare.cells[0].length >= jSize));
            cells = reused ? spare.cells : new byte[iSize][jSize];
            touched = reused ? spare.touched : new int[iSize * jSize / 128];
            touchedRows = reused ? spare.touchedRows : new byte[touched.length][];
            if (!reused) {
                wipe();
            }
        }

        boolean holds(int i, int j) {
            return i >= 0 && i < iSize && j >= 0 && j < jSize;
        }

        void put(byte[] row, int index, byte result) {
            if (stored < touched.length) {
                touchedRows[stored] = row;
                touched[stored++] = index;
            }
            row[index] = result;
        }

        private void wipe() {
            for (int i = 0; i < iSize; i++) {
                Arrays.fill(cells[i], 0, jSize, UNKNOWN);
            }
        }

        /** A search that touched few cells wipes only those. */
        @Override
        public void close() {
            if (stored == touched.length) {
                wipe();
            } else {
                for (int place = 0; place < stored; place++) {
                    touchedRows[place][touched[place]] = UNKNOWN;
                }
            }
            SPARE.set(new SoftReference<>(this));
        }
    }
}
