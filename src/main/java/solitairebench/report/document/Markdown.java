package solitairebench.report.document;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.text.Printable;

/** Renders sections as Markdown in which no name can become markup or a link. */
final class Markdown {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~$#@]|:(?=//)|(?<=www)\\.|^[-+](?= )");

    private Markdown() {}

    static String render(List<Section> sections, Table.View view) {
        var text = new StringJoiner("\n\n", "", "\n");
        for (Section section : sections) {
            if (!section.title().isEmpty()) {
                text.add("## " + escape(section.title()));
            }
            section.sentences().forEach(sentence -> text.add(escape(sentence)));
            if (section.table().rowCount() > 0) {
                text.add(table(section.table().in(view), section.table().rowCount()));
            }
            if (!section.items().isEmpty()) {
                text.add(section.items().stream()
                        .map(item -> "- " + escape(item))
                        .collect(Collectors.joining("\n")));
            }
            if (!section.command().isEmpty()) {
                text.add("```sh\n" + CommandText.published(section.command()) + "\n```");
            }
        }
        return text.toString();
    }

    private static String table(List<Table.Column> columns, int rows) {
        var lines = new StringJoiner("\n");
        lines.add(row(columns.stream().map(column -> escape(column.heading()))));
        lines.add(row(columns.stream().map(column -> column.kind() == Table.ColumnKind.NUMBER ? "---:" : "---")));
        IntStream.range(0, rows)
                .forEach(index -> lines.add(
                        row(columns.stream().map(column -> escape(column.cells().get(index))))));
        return lines.toString();
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static String escape(String text) {
        return Names.render(Names.withLinks(text, (words, title) -> words), Markdown::escapeProse, "`", "`");
    }

    private static String escapeProse(String text) {
        return MARKUP.matcher(Printable.of(text))
                .replaceAll("\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
