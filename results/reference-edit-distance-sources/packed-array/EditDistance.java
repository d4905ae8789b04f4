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
        long[] sizes = sizes();
        try (EditsMemo memo = new EditsMemo(Math.toIntExact(sizes[0] - 1), Math.toIntExact(sizes[1] - 1))) {
            return edits(memo, i, j);
        }
    }

    private int edits(EditsMemo memo, int i, int j) {
        if (!(i >= 0 && i <= memo.lastI && j >= 0 && j <= memo.lastJ)) {
            return solveEdits(memo, i, j);
        }
        int index = i * (memo.lastJ + 1) + j;
        if ((memo.solved[index >>> 6] & (1L << index)) != 0) {
            return memo.results[index];
        }
        int result = solveEdits(memo, i, j);
        memo.results[index] = result;
        memo.solved[index >>> 6] |= 1L << index;
        return result;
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

    /** The results of one search in one flat array, and a bit for each that says whether it is solved. */
    private static final class EditsMemo implements AutoCloseable {
        /** The last search's array, since a new one costs more than a sparse search. Its values are never read. */
        private static final AtomicReference<SoftReference<int[]>> SPARE = new AtomicReference<>();

        final int lastI;
        final int lastJ;
        final int[] results;
        final long[] solved;

        EditsMemo(int lastI, int lastJ) {
            this.lastI = lastI;
            this.lastJ = lastJ;
            // As a double, a size that is too large cannot wrap round.
            int size = (int) (Math.max(0, lastI + 1.0) * Math.max(0, lastJ + 1.0));
            int[] spare = takeSpare(size);
            results = spare != null ? spare : new int[size];
            solved = new long[size / 64 + 1];
        }

        private static int[] takeSpare(int size) {
            SoftReference<int[]> kept = SPARE.getAndSet(null);
            int[] spare = kept == null ? null : kept.get();
            return spare != null && spare.length >= size ? spare : null;
        }

        @Override
        public void close() {
            SPARE.set(new SoftReference<>(results));
        }
    }
}
