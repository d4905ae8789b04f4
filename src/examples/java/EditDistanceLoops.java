/** The whole table of {@link EditDistance}, filled by loops written by hand: the yardstick for the written tables. */
public class EditDistanceLoops extends EditDistance {
    private int[] table = {};

    @Override
    public Number answer() {
        int[] from = texts.from();
        int width = texts.to().length + 1;
        if (table.length < (from.length + 1) * width) {
            table = new int[(from.length + 1) * width];
        }
        for (int j = 0; j < width; j++) {
            table[j] = j;
        }
        for (int i = 1; i <= from.length; i++) {
            table[i * width] = i;
            fillRow(table, i * width, from[i - 1], texts.to());
        }
        return table[from.length * width + width - 1];
    }

    private static void fillRow(int[] table, int row, int letter, int[] to) {
        int above = row - to.length - 1;
        int left = table[row];
        for (int j = 1; j <= to.length; j++) {
            int diagonal = table[above + j - 1];
            left = letter == to[j - 1] ? diagonal : 1 + Math.min(left, Math.min(diagonal, table[above + j]));
            table[row + j] = left;
        }
    }
}
