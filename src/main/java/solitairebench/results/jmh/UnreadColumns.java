package solitairebench.results.jmh;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** Sees to it that no column of a table is dropped unnoticed. */
final class UnreadColumns {
    private UnreadColumns() {}

    /** Takes the rows under one header. A column that may be their error or a parameter is refused. */
    static void check(String file, List<Row> rows, Consumer<String> skipped) {
        Row.Header header = rows.get(0).header();
        header.unread().forEach((index, name) -> {
            String column = name.isEmpty()
                    ? "column " + (index + 1) + ", which has no name"
                    : "the column " + Printable.quoted(name);
            boolean hasNumbers =
                    rows.stream().anyMatch(row -> Figure.isNumber(row.at(index).strip()));
            if (hasNumbers
                    && rows.stream()
                            .noneMatch(row ->
                                    Figure.isNumber(Figure.of(row).error().strip()))) {
                throw new BadInputException(
                        file,
                        header.line(),
                        "the table has no error, unless that is " + column + "; call it 'Score Error', or delete it");
            }
            if (distinct(rows, row -> List.of(row.place(), row.identity(), row.at(index)))
                    > distinct(rows, row -> List.of(row.place(), row.identity()))) {
                throw new BadInputException(
                        file,
                        header.line(),
                        "some rows differ only in " + column
                                + "; if it is a parameter, call it 'Param: NAME', or else delete it");
            }
            if (rows.stream().anyMatch(row -> !row.at(index).replace("±", "").isBlank())) {
                skipped.accept("Skipped " + Path.of(file).getFileName() + ":" + header.line() + ": " + column + ".");
            }
        });
    }

    private static long distinct(List<Row> rows, Function<Row, Object> key) {
        return rows.stream().map(key).distinct().count();
    }
}
