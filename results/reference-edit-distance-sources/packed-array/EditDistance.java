import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import solitairebench.recurrence.Recurrence;

/** The fewest insertions, deletions and replacements that turn one text into another. */
public class EditDistance implements Recurrence<EditDistance.Texts> {
    public record Texts(int[] from, int[] to) {}

    protected Texts texts;

    @Override
    public Map<String, Function<Random, Texts>> workloads() {
        return Map.of("unrelated", random -> texts(random, 1), "few-typos", random -> texts(random, 0.01));
    }

    private static Texts texts(Random random, double changed) {
        int[] from = random.ints(1000, 'a', 'z' + 1).toArray();
        int[] to = from.clone();
        for (int i = 0; i < to.length; i++) {
            to[i] = random.nextDouble() < changed ? 'a' + random.nextInt(26) : to[i];
        }
        return new Texts(from, to);
    }

    @Override
    public void load(Texts input) {
        texts = input;
    }

    @Override
    public long[] sizes() {
        return new long[] {texts.from().length + 1, texts.to().length + 1};
    }

    @Override
    public Number answer() {
        return edits(texts.from().length, texts.to().length);
    }

    protected int edits(int i, int j) {
        long[] sizes2 = sizes();
        try (EditsMemo memo = new EditsMemo(sizes2[0] - 1, sizes2[1] - 1)) {
            return edits(memo, i, j);
        }
    }

    private int edits(EditsMemo memo, int i, int j) {
        if (i == 0 || j == 0) {
            return i + j;
        }
        if (!memo.holds(i, j)) {
            Object position = Arrays.asList(i, j);
            if (!memo.rest.containsKey(position)) {
                memo.rest.put(position, solveEdits(memo, i, j));
            }
            return memo.rest.get(position);
        }
        int index = memo.indexOf(i, j);
        int known = memo.cells[index];
        if (known == EditsMemo.UNKNOWN) {
            known = solveEdits(memo, i, j);
            memo.put(index, known);
        }
        return known;
    }

    private int solveEdits(EditsMemo memo, int i, int j) {
        if (texts.from()[i - 1] == texts.to()[j - 1]) {
            return edits(memo, i - 1, j - 1);
        }
        return 1 + Math.min(edits(memo, i - 1, j - 1), Math.min(edits(memo, i - 1, j), edits(memo, i, j - 1)));
    }

    /** The results of one search, in one flat array. Where that would be too large, a map holds them. */
    private static final class EditsMemo implements AutoCloseable {
        /** Stands for an unsolved position. A result that happens to equal it is only solved again. */
        static final int UNKNOWN = 0x8D3A_5C71;

        /** The memory of the last search, which one caller at a time takes over. */
        private static final AtomicReference<SoftReference<EditsMemo>> SPARE =
                new AtomicReference<>(new SoftReference<>(null));

        final int[] cells;
        final Map<Object, Integer> rest = new HashMap<>();
        final int iSize;
        final int jSize;
        private final int[] touched;
        private int stored;

        EditsMemo(long lastI, long lastJ) {
            double entries = Math.max(0, lastI + 1.0) * Math.max(0, lastJ + 1.0);
            long mostBytes = Math.min(Runtime.getRuntime().maxMemory() / 2, Integer.MAX_VALUE);
            boolean fits = entries > 0 && entries * 4 < mostBytes;
            iSize = fits ? (int) (lastI + 1) : 0;
            jSize = fits ? (int) (lastJ + 1) : 0;
            EditsMemo spare = SPARE.getAndSet(new SoftReference<>(null)).get();
            boolean reused = spare != null && spare.cells.length >= iSize * jSize;
            cells = reused ? spare.cells : new int[iSize * jSize];
            touched = reused ? spare.touched : new int[iSize * jSize / 32];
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

        void put(int index, int result) {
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
