package solitairebench.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import solitairebench.text.Printable;

/** Renders sections as aligned plain text. */
public final class Terminal {
    /** One very long name must not pad every other row to its length. */
    private static final int WIDEST_PADDING = 120;

    private Terminal() {}

    public static String render(List<Section> sections) {
        var text = new StringJoiner("\n");
        sections.stream().filter(section -> !section.isEmpty()).forEach(section -> text.add(render(section)));
        return text.toString();
    }

    private static String render(Section section) {
        var text = new StringBuilder();
        if (!section.title().isEmpty()) {
            text.append("== ").append(Printable.of(section.title())).append(" ==\n");
        }
        section.sentences()
                .forEach(sentence -> text.append(Printable.of(sentence)).append('\n'));
        if (!section.table().rows().isEmpty()) {
            appendTable(text, section.table());
        }
        section.items()
                .forEach(item -> text.append("- ").append(Printable.of(item)).append('\n'));
        return text.toString();
    }

    private static void appendTable(StringBuilder text, Table table) {
        List<List<String>> rows = new ArrayList<>(table.rows());
        rows.add(0, table.columns().stream().map(Table.Column::heading).toList());
        int[] widths = new int[table.columns().size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths, i -> Math.max(widths[i], Math.min(WIDEST_PADDING, width(row.get(i)))));
        }
        for (List<String> row : rows) {
            var line = new StringJoiner("  ");
            for (int i = 0; i < widths.length; i++) {
                String cell = Printable.of(row.get(i));
                String padding = " ".repeat(Math.max(0, widths[i] - width(cell)));
                line.add(table.columns().get(i).numeric() ? padding + cell : cell + padding);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
    }

    private static int width(String cell) {
        return cell.codePoints().map(c -> Character.isIdeographic(c) ? 2 : 1).sum();
    }
}
