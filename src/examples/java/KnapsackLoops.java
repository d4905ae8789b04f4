/** The whole table of {@link Knapsack}, filled by loops written by hand: the yardstick for the written tables. */
public class KnapsackLoops extends Knapsack {
    private long[] table = {};

    @Override
    public Number answer() {
        int count = items.weight().length;
        int width = items.capacity() + 1;
        if (table.length < (count + 1) * width) {
            table = new long[(count + 1) * width];
        }
        java.util.Arrays.fill(table, 0, width, 0);
        for (int item = 0; item < count; item++) {
            fillRow(table, item * width, width, items.weight()[item], items.worth()[item]);
        }
        return table[count * width + width - 1];
    }

    private static void fillRow(long[] table, int above, int width, int weight, int worth) {
        int tooSmall = Math.min(weight, width);
        System.arraycopy(table, above, table, above + width, tooSmall);
        for (int from = above + tooSmall; from < above + width; from++) {
            table[from + width] = Math.max(table[from], worth + table[from - weight]);
        }
    }
}
