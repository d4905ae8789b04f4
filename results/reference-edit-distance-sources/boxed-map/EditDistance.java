import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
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
        EditsMemo memo = new EditsMemo(sizes2[0] - 1, sizes2[1] - 1);
        return edits(memo, i, j);
    }

    private int edits(EditsMemo memo, int i, int j) {
        if (i == 0 || j == 0) {
            return i + j;
        }
        Object key = memo.holds(i, j) ? memo.indexOf(i, j) : Arrays.asList(i, j);
        Integer known = memo.results.get(key);
        if (known == null) {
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

    /** The results of one search, by the numbers of their positions. */
    private static final class EditsMemo {
        final Map<Object, Integer> results = new HashMap<>();
        final long iSize;
        final long jSize;

        EditsMemo(long lastI, long lastJ) {
            boolean fits = Math.max(0, lastI + 1.0) * Math.max(0, lastJ + 1.0) < 0x1p62;
            iSize = fits ? lastI + 1 : 0;
            jSize = fits ? lastJ + 1 : 0;
        }

        boolean holds(int i, int j) {
            return i >= 0 && i < iSize && j >= 0 && j < jSize;
        }

        long indexOf(int i, int j) {
            return i * jSize + j;
        }
    }
}
