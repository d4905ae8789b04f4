package solitairebench.report.document;

import java.util.List;
import java.util.Map;
import solitairebench.report.charts.Plot;

/**
 * A part of a document. Any of its pieces may be empty.
 *
 * @param command the arguments of one to run next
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

    public static Section list(String title, List<String> items) {
        return new Section(title, List.of(), Table.EMPTY, items);
    }

    public static Section suggesting(String sentence, List<String> command) {
        return new Section("", List.of(sentence), Table.EMPTY, List.of(), command, List.of(), Map.of());
    }

    public Section linking(Map<String, String> files) {
        return new Section(title, sentences, table, items, command, plots, files);
    }

    public Section with(List<Plot> charts) {
        return new Section(title, sentences, table, items, command, charts, links);
    }

    public boolean hasText() {
        return !sentences.isEmpty() || table.rowCount() > 0 || !items.isEmpty();
    }
}
