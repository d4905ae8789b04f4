import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.lang.ref.SoftReference;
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
        try (EditsMemo memo = new EditsMemo()) {
            return edits(memo, i, j);
        }
    }

    private int edits(EditsMemo memo, int i, int j) {
        if (i == 0 || j == 0) {
            return i + j;
        }
        long key = (long) i << 32 | (j & 0xFFFF_FFFFL);
        int known = memo.results.getOrDefault(key, EditsMemo.UNKNOWN);
        if (known == EditsMemo.UNKNOWN) {
            known = solveEdits(memo, i, j);
            memo.results.put(key, known);
        }
        return known;
    }

    private int solveEdits(EditsMemo memo, int i, int j) {
        if (texts.from()[i - 1] == texts.to()[j - 1]) {
            return edits(memo, i - 1, j - 1);
        }
        return 1 + Math.min(edits(memo, i - 1, j - 1), Math.min(edits(memo, i - 1, j), edits(memo, i, j - 1)));
    }

    /** The results of one search. */
    private static final class EditsMemo implements AutoCloseable {
        /** Stands for an unsolved position. A result that happens to equal it is only solved again. */
        static final int UNKNOWN = 0x8D3A_5C71;

        /** The memory of the last search, which one caller at a time takes over. */
        private static final AtomicReference<SoftReference<EditsMemo>> SPARE =
                new AtomicReference<>(new SoftReference<>(null));

        final Long2IntOpenHashMap results;
        private int most;

        EditsMemo() {
            EditsMemo spare = SPARE.getAndSet(new SoftReference<>(null)).get();
            results = spare == null ? new Long2IntOpenHashMap() : spare.results;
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
