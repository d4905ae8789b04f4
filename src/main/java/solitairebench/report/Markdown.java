package solitairebench.report;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.text.Printable;

/** Renders sections as Markdown in which no name can become markup or a link. */
public final class Markdown {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~$#@]|:(?=//)|(?<=www)\\.|^[-+](?= )");

    private Markdown() {}

    public static String render(List<Section> sections) {
        var text = new StringJoiner("\n\n", "", "\n");
        for (Section section : sections) {
            if (!section.isEmpty() && !section.title().isEmpty()) {
                text.add("## " + escape(section.title()));
            }
            section.sentences().forEach(sentence -> text.add(escape(sentence)));
            if (!section.table().rows().isEmpty()) {
                text.add(table(section.table()));
            }
            if (!section.items().isEmpty()) {
                text.add(section.items().stream()
                        .map(item -> "- " + escape(item))
                        .collect(Collectors.joining("\n")));
            }
        }
        return text.toString();
    }

    private static String table(Table table) {
        var lines = new StringJoiner("\n");
        lines.add(row(table.columns().stream().map(column -> escape(column.heading()))));
        lines.add(row(table.columns().stream().map(column -> column.numeric() ? "---:" : "---")));
        table.rows().forEach(cells -> lines.add(row(cells.stream().map(Markdown::escape))));
        return lines.toString();
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static String escape(String text) {
        return MARKUP.matcher(Printable.of(text))
                .replaceAll("\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
