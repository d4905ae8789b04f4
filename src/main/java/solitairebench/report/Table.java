package solitairebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solitairebench.analysis.Words;

/** Cells of plain text under column headings. Each renderer escapes them in its own way. */
public record Table(List<Column> columns, List<List<String>> rows) {
    public static final Table EMPTY = new Table(List.of(), List.of());

    /** {@code order} gives each row's value, where its text has a unit and so would not sort. */
    public record Column(
            String heading, boolean numeric, @Nullable IntToDoubleFunction order) {}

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
            return add(new Column(heading, false, null), cell, text -> false);
        }

        /** A column of text that is there only if some row has any. */
        Builder<T> remark(String heading, Function<T, String> cell) {
            return add(new Column(heading, false, null), cell, String::isEmpty);
        }

        public Builder<T> number(String heading, Function<T, String> cell) {
            return add(new Column(heading, true, null), cell, Words.UNKNOWN::equals);
        }

        /** A value of NaN is unknown. */
        public Builder<T> quantity(String heading, ToDoubleFunction<T> value, DoubleFunction<String> words) {
            Function<T, String> cell = item ->
                    Double.isNaN(value.applyAsDouble(item)) ? Words.UNKNOWN : words.apply(value.applyAsDouble(item));
            return add(
                    new Column(heading, true, row -> value.applyAsDouble(items.get(row))), cell, Words.UNKNOWN::equals);
        }

        private Builder<T> add(Column column, Function<T, String> cell, Predicate<String> isNothing) {
            List<String> cells = items.stream().map(cell).toList();
            if (!cells.stream().allMatch(isNothing)) {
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
