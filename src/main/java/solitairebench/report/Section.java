package solitairebench.report;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import solitairebench.report.charts.Plot;

/**
 * A part of a document. Any of its pieces may be empty.
 *
 * @param command one to run next, in its words
 * @param links files beside the report, by what to call them
 */
public record Section(
        String title,
        List<String> sentences,
        Table table,
        List<String> items,
        List<String> command,
        List<Plot> plots,
        Map<String, String> links) {

    public Section(String title, List<String> sentences, Table table, List<String> items) {
        this(title, sentences, table, items, List.of(), List.of(), Map.of());
    }

    public static Section of(Table table) {
        return new Section("", List.of(), table, List.of());
    }

    public static Section saying(List<String> sentences) {
        return new Section("", sentences, Table.EMPTY, List.of());
    }

    static Section list(String title, List<String> items) {
        return new Section(title, List.of(), Table.EMPTY, items);
    }

    Section with(List<Plot> charts) {
        return new Section(title, sentences, table, items, command, charts, links);
    }

    boolean hasText() {
        return !sentences.isEmpty() || table.rowCount() > 0 || !items.isEmpty();
    }

    /** The items, and the links as text. */
    List<String> itemsAndLinks() {
        return Stream.concat(
                        items.stream(), links.entrySet().stream().map(link -> link.getKey() + ": " + link.getValue()))
                .toList();
    }
}
