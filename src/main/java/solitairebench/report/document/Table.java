package solitairebench.report.document;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import solitairebench.analysis.Words;
import solitairebench.text.Printable;

/** Cells of plain text under column headings. Each renderer escapes them in its own way. */
public record Table(List<Column> columns) {
    public static final Table EMPTY = new Table(List.of());

    /** Where a table is shown. */
    public enum View {
        BRIEF,
        PAGE,
        WIDE
    }

    public enum ColumnKind {
        TEXT,
        NUMBER,
        /** A warning about a few of the rows. */
        REMARK
    }

    /**
     * One column.
     *
     * @param meaning what to tell a reader who meets it for the first time, if anything
     * @param order each row's value, where its text has a unit and so would not sort; otherwise empty
     */
    public record Column(
            String heading, ColumnKind kind, List<String> cells, List<Double> order, String meaning, Set<View> views) {

        Column plain() {
            return new Column(
                    Names.plain(heading), kind, cells.stream().map(Names::plain).toList(), order, meaning, views);
        }
    }

    public static <T> Builder<T> of(List<T> items) {
        return new Builder<>(items);
    }

    public int rowCount() {
        return columns.isEmpty() ? 0 : columns.get(0).cells.size();
    }

    /** Leaves out the columns with nothing to show. */
    public List<Column> in(View view) {
        return columns.stream()
                .filter(column -> column.views.contains(view))
                .filter(column ->
                        column.cells.stream().anyMatch(cell -> !cell.isEmpty() && !cell.equals(Words.UNKNOWN)))
                .toList();
    }

    /** Builds a table a column at a time. */
    public static final class Builder<T> {
        private final List<T> items;
        private final List<Column> columns = new ArrayList<>();

        private Builder(List<T> items) {
            this.items = items;
        }

        public Builder<T> text(String heading, Function<T, String> cell) {
            return add(heading, ColumnKind.TEXT, cell);
        }

        public Builder<T> remark(String heading, Function<T, String> cell) {
            return add(heading, ColumnKind.REMARK, cell);
        }

        public Builder<T> name(String heading, Function<T, String> cell) {
            return text(heading, cell.andThen(Names::code));
        }

        /** Sorts the last column by a value instead of by its text. */
        public Builder<T> sortedBy(ToDoubleFunction<T> value) {
            Column last = columns.remove(columns.size() - 1);
            columns.add(new Column(
                    last.heading,
                    last.kind,
                    last.cells,
                    items.stream().map(value::applyAsDouble).toList(),
                    last.meaning,
                    last.views));
            return this;
        }

        public Builder<T> number(String heading, Function<T, String> cell) {
            return add(heading, ColumnKind.NUMBER, cell);
        }

        /** A value of null or NaN is unknown. */
        public Builder<T> quantity(String heading, Function<T, @Nullable Number> value, DoubleFunction<String> words) {
            ToDoubleFunction<T> number = item ->
                    Objects.requireNonNullElse(value.apply(item), Double.NaN).doubleValue();
            return number(
                            heading,
                            item -> Double.isNaN(number.applyAsDouble(item))
                                    ? Words.UNKNOWN
                                    : words.apply(number.applyAsDouble(item)))
                    .sortedBy(number);
        }

        /** Explains the last column. */
        public Builder<T> means(String meaning) {
            Column last = columns.remove(columns.size() - 1);
            columns.add(new Column(last.heading, last.kind, last.cells, last.order, meaning, last.views));
            return this;
        }

        /** Keeps the last column out of all other views. */
        public Builder<T> onlyIn(View... views) {
            columns.get(columns.size() - 1).views.retainAll(List.of(views));
            return this;
        }

        private Builder<T> add(String heading, ColumnKind kind, Function<T, String> cell) {
            List<String> cells = items.stream().map(cell).map(Printable::of).toList();
            columns.add(new Column(Printable.of(heading), kind, cells, List.of(), "", EnumSet.allOf(View.class)));
            return this;
        }

        public Table build() {
            return new Table(List.copyOf(columns));
        }
    }
}
