package solitairebench.report.document;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.text.Lines;
import solitairebench.text.Printable;

/** Renders sections as plain text, in lines of at most so many columns. */
record Terminal(Table.View view, int columns) {
    private static final String GAP = "  ";

    /** A column of text is wrapped, but not below this width. */
    private static final int NARROWEST = 10;

    /** One very long name must not pad every other row to its length. */
    private static final int WIDEST = 120;

    String render(List<Section> sections) {
        return sections.stream().map(this::render).collect(Collectors.joining("\n"));
    }

    private String render(Section section) {
        var text = new StringBuilder();
        if (!section.title().isEmpty()) {
            append(text, "", "== " + section.title() + " ==");
        }
        section.sentences().forEach(sentence -> append(text, "", sentence));
        appendTable(
                text, section.table().in(view).stream().map(Table.Column::plain).toList());
        section.items().forEach(item -> append(text, "- ", item));
        if (!section.command().isEmpty()) {
            text.append(GAP).append(CommandText.here(section.command())).append('\n');
        }
        return text.toString();
    }

    private void append(StringBuilder text, String bullet, String words) {
        String indent = "\n" + " ".repeat(bullet.length());
        text.append(bullet)
                .append(String.join(indent, Lines.wrap(Printable.of(Names.plain(words)), columns - bullet.length())))
                .append('\n');
    }

    /** What does not fit goes under its row if it is a remark, is wrapped if it is text, or else gets a second table. */
    private void appendTable(StringBuilder text, List<Table.Column> all) {
        boolean fits = lineWidth(widths(all)) <= columns;
        List<Table.Column> shown = all.stream()
                .filter(column -> fits || column.kind() != Table.ColumnKind.REMARK)
                .toList();
        int[] widths = widths(shown);
        while (lineWidth(widths) > columns) {
            Optional<Integer> widest = IntStream.range(0, widths.length)
                    .filter(i -> shown.get(i).kind() == Table.ColumnKind.TEXT
                            ? widths[i] > NARROWEST
                            : widths[i] > columns / 2)
                    .boxed()
                    .max(Comparator.comparingInt(i -> widths[i]));
            if (widest.isEmpty()) {
                int half = all.size() / 2 + 1;
                appendTable(text, all.subList(0, half));
                Table.Column names = all.stream()
                        .limit(half)
                        .filter(column -> column.kind() == Table.ColumnKind.TEXT)
                        .findFirst()
                        .orElse(all.get(0));
                appendTable(
                        text.append('\n'),
                        Stream.concat(Stream.of(names), all.stream().skip(half)).toList());
                return;
            }
            widths[widest.get()]--;
        }
        appendRow(text, shown, widths, Table.Column::heading);
        for (int row = 0; row < new Table(all).rowCount(); row++) {
            int index = row;
            appendRow(text, shown, widths, column -> column.cells().get(index));
            all.stream()
                    .filter(column -> !fits && column.kind() == Table.ColumnKind.REMARK)
                    .map(column -> column.cells().get(index))
                    .filter(remark -> !remark.isEmpty())
                    .forEach(remark -> append(text, "      ^ ", remark));
        }
    }

    private void appendRow(
            StringBuilder text, List<Table.Column> shown, int[] widths, Function<Table.Column, String> cell) {
        List<List<String>> cells = IntStream.range(0, widths.length)
                .mapToObj(i -> Lines.wrap(cell.apply(shown.get(i)), view == Table.View.WIDE ? columns : widths[i]))
                .toList();
        for (int level = 0; level < cells.stream().mapToInt(List::size).max().orElse(0); level++) {
            var line = new StringJoiner(GAP);
            for (int i = 0; i < widths.length; i++) {
                String part = level < cells.get(i).size() ? cells.get(i).get(level) : "";
                String padding = " ".repeat(Math.max(0, widths[i] - Lines.width(part)));
                line.add(shown.get(i).kind() == Table.ColumnKind.NUMBER ? padding + part : part + padding);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
    }

    private static int[] widths(List<Table.Column> columns) {
        return columns.stream()
                .mapToInt(column -> Stream.concat(Stream.of(column.heading()), column.cells().stream())
                        .mapToInt(cell -> Math.min(WIDEST, Lines.width(cell)))
                        .max()
                        .orElseThrow())
                .toArray();
    }

    private static int lineWidth(int[] widths) {
        return IntStream.of(widths).sum() + GAP.length() * (widths.length - 1);
    }
}
