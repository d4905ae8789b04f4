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
        long[] sizes = sizes();
        return fillEdits(new EditsTable(Math.toIntExact(sizes[0] - 1), Math.toIntExact(sizes[1] - 1)), i, j);
    }

    private int edits(EditsTable table, int i, int j) {
        if (table == null) {
            throw new IllegalStateException("a call of edits leaves the ranges or comes before its turn");
        }
        // With no table to read, the rule can answer only a base case.
        return table.isSolved(i, j) ? table.row(i)[j] : solveEdits(null, i, j);
    }

    /** Fills the table unless it is full, and reads one result. */
    private int fillEdits(EditsTable table, int i, int j) {
        for (; table.i <= table.lastI; table.i++) {
            fillRow(table, table.i);
        }
        return edits(table, i, j);
    }

    private void fillRow(EditsTable table, int i) {
        int[] row = table.row(i);
        int j = 0;
        while (j <= table.lastJ) {
            if (i > 0 && j > 0) {
                // From here on, every call is a solved position.
                int[] previous = table.row(i - 1);
                int last = row[j - 1];
                int fromHere = texts.from()[i - 1];
                int[] toHere = texts.to();
                for (; j <= table.lastJ; j++) {
                    if (fromHere == toHere[j - 1]) {
                        row[j] = last = previous[j - 1];
                    } else {
                        row[j] = last = 1 + Math.min(Math.min(previous[j - 1], previous[j]), last);
                    }
                }
            } else {
                table.j = j;
                row[j] = solveEdits(table, i, j);
                j++;
            }
        }
    }

    private int solveEdits(EditsTable table, int i, int j) {
        if (i == 0 || j == 0) {
            return i + j;
        }
        if (texts.from()[i - 1] == texts.to()[j - 1]) {
            return edits(table, i - 1, j - 1);
        }
        return 1 + Math.min(edits(table, i - 1, j - 1), Math.min(edits(table, i - 1, j), edits(table, i, j - 1)));
    }

    /** The results of {@code edits}, and how far the loops have come. */
    private static final class EditsTable {
        final int lastI;
        final int lastJ;
        final int[][] rows;
        int i;
        int j;

        EditsTable(int lastI, int lastJ) {
            this.lastI = lastI;
            this.lastJ = lastJ;
            if (Math.max(0, lastI + 1.0) * Math.max(0, lastJ + 1.0) > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("the ranges hold too many positions");
            }
            rows = new int[Math.max(0, lastI + 1)][Math.max(0, lastJ + 1)];
        }

        boolean isSolved(int i, int j) {
            return i >= 0 && i <= lastI && j >= 0 && j <= lastJ && (i < this.i || (i == this.i && j < this.j));
        }

        int[] row(int i) {
            return rows[i];
        }
    }
}
