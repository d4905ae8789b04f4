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
        try (EditsMemo memo = EditsMemo.take()) {
            return edits(memo, i, j);
        }
    }

    private int edits(EditsMemo memo, int i, int j) {
        long key = ((long) i << 32) | (j & 0xFFFFFFFFL);
        int known = memo.results.get(key);
        if (known == 0 && !memo.results.containsKey(key)) {
            known = solveEdits(memo, i, j);
            memo.results.put(key, known);
        }
        return known;
    }

    private int solveEdits(EditsMemo memo, int i, int j) {
        if (i == 0 || j == 0) {
            return i + j;
        }
        if (texts.from()[i - 1] == texts.to()[j - 1]) {
            return edits(memo, i - 1, j - 1);
        }
        return 1 + Math.min(edits(memo, i - 1, j - 1), Math.min(edits(memo, i - 1, j), edits(memo, i, j - 1)));
    }

    /** The results of one search. */
    private static final class EditsMemo implements AutoCloseable {
        /** The last search's memo, emptied, since growing a new map costs more than a search does. */
        private static final AtomicReference<SoftReference<EditsMemo>> SPARE = new AtomicReference<>();

        final Long2IntOpenHashMap results = new Long2IntOpenHashMap();

        static EditsMemo take() {
            SoftReference<EditsMemo> kept = SPARE.getAndSet(null);
            EditsMemo spare = kept == null ? null : kept.get();
            return spare == null ? new EditsMemo() : spare;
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
