package solitairebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import solitairebench.analysis.Words;

/** Cells of plain text under column headings. Each renderer escapes them in its own way. */
public record Table(List<Column> columns, List<List<String>> rows) {
    public static final Table EMPTY = new Table(List.of(), List.of());

    public record Column(String heading, boolean numeric) {}

    public static <T> Builder<T> of(List<T> items) {
        return new Builder<>(items);
    }

    /** Builds a table a column at a time, leaving out any numeric column with nothing to show. */
    public static final class Builder<T> {
        private final List<T> items;
        private final List<Column> columns = new ArrayList<>();
        private final List<List<String>> cellsByColumn = new ArrayList<>();

        private Builder(List<T> items) {
            this.items = items;
        }

        public Builder<T> text(String heading, Function<T, String> cell) {
            return add(new Column(heading, false), cell);
        }

        public Builder<T> number(String heading, Function<T, String> cell) {
            return add(new Column(heading, true), cell);
        }

        private Builder<T> add(Column column, Function<T, String> cell) {
            List<String> cells = items.stream().map(cell).toList();
            if (!column.numeric || !cells.stream().allMatch(Words.UNKNOWN::equals)) {
                columns.add(column);
                cellsByColumn.add(cells);
            }
            return this;
        }

        public Table build() {
            return new Table(
                    List.copyOf(columns),
                    IntStream.range(0, items.size())
                            .mapToObj(row -> cellsByColumn.stream()
                                    .map(cells -> cells.get(row))
                                    .toList())
                            .toList());
        }
    }
}
