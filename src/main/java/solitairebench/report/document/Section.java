package solitairebench.report.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import solitairebench.report.charts.Plot;

/**
 * A part of a document. Any of its pieces may be empty.
 *
 * @param command the arguments of one to run next
 * @param links files of the run or beside it, by what to call them
 */
public record Section(
        String title,
        List<String> sentences,
        Table table,
        List<String> items,
        List<String> command,
        List<Plot> plots,
        Map<String, Path> links) {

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

    public Section linking(Map<String, Path> files) {
        return new Section(title, sentences, table, items, command, plots, files);
    }

    /** Leaves out the sentences that stand elsewhere. */
    public Section without(List<String> said) {
        return new Section(
                title,
                sentences.stream().filter(sentence -> !said.contains(sentence)).toList(),
                table,
                items,
                command,
                plots,
                links);
    }

    public Section with(List<Plot> charts) {
        return new Section(title, sentences, table, items, command, charts, links);
    }

    public boolean hasText() {
        return !sentences.isEmpty() || table.rowCount() > 0 || !items.isEmpty();
    }
}
