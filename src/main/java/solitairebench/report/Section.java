package solitairebench.report;

import java.util.List;

/** A part of a document: a heading, sentences, a table and a list. Any of them may be empty. */
public record Section(String title, List<String> sentences, Table table, List<String> items) {
    public static Section of(Table table) {
        return new Section("", List.of(), table, List.of());
    }

    public static Section list(String title, List<String> items) {
        return new Section(title, List.of(), Table.EMPTY, items);
    }

    boolean isEmpty() {
        return sentences.isEmpty() && table.rows().isEmpty() && items.isEmpty();
    }
}
