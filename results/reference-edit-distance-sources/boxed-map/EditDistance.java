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
        return edits(new HashMap<>(), i, j);
    }

    private int edits(Map<Long, Integer> memo, int i, int j) {
        // The odd factor keeps keys distinct, and stops those of a grid from sharing hash codes.
        long key = (((long) i << 32) | (j & 0xFFFFFFFFL)) * 0x9E3779B97F4A7C15L;
        Integer known = memo.get(key);
        if (known == null) {
            known = solveEdits(memo, i, j);
            memo.put(key, known);
        }
        return known;
    }

    private int solveEdits(Map<Long, Integer> memo, int i, int j) {
        if (i == 0 || j == 0) {
            return i + j;
        }
        if (texts.from()[i - 1] == texts.to()[j - 1]) {
            return edits(memo, i - 1, j - 1);
        }
        return 1 + Math.min(edits(memo, i - 1, j - 1), Math.min(edits(memo, i - 1, j), edits(memo, i, j - 1)));
    }
}
