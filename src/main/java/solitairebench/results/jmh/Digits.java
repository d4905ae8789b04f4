package solitairebench.results.jmh;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/**
 * How one table writes its numbers. A file may hold tables from machines of different locales.
 *
 * @param lastDigit the value of the last place that was printed
 */
record Digits(DecimalMark mark, double lastDigit) {
    /** {@code given} is the user's word, for a table that leaves its mark unclear. */
    static Digits of(String file, List<Row> rows, @Nullable DecimalMark given) {
        // The header's own 99.9% proves nothing: real files pair it with decimal commas.
        DecimalMark mark = numbers(rows)
                .flatMap(cell -> DecimalMark.provedBy(cell).stream())
                .findFirst()
                .orElseGet(() -> given != null ? given : unproved(file, rows));
        // A spreadsheet drops trailing zeros, so the longest fraction shows how many digits were printed.
        return new Digits(
                mark, Math.pow(10, -numbers(rows).mapToInt(mark::decimals).max().orElse(0)));
    }

    private static Stream<String> numbers(List<Row> rows) {
        return rows.stream().flatMap(row -> Figure.of(row).numbers());
    }

    private static DecimalMark unproved(String file, List<Row> rows) {
        Set<DecimalMark> seen = numbers(rows)
                .filter(DecimalMark::isAmbiguous)
                .map(cell -> cell.contains(",") ? DecimalMark.COMMA : DecimalMark.POINT)
                .collect(Collectors.toSet());
        // JMH's own table never groups thousands.
        if (seen.size() == 1 && rows.get(0).header().form() == Row.Notation.TEXT) {
            return seen.iterator().next();
        }
        for (Row row : rows) {
            Stream<String> count = Stream.of(row.get(Row.SAMPLES)).filter(cell -> cell.endsWith("000"));
            Stream.concat(Figure.of(row).numbers(), count)
                    .filter(DecimalMark::isAmbiguous)
                    .findFirst()
                    .ifPresent(cell -> {
                        throw new BadInputException(
                                file,
                                row.line(),
                                Printable.quoted(cell.strip())
                                        + " is ambiguous, and no other number of its table shows the decimal mark; pass --decimal point or --decimal comma");
                    });
        }
        return DecimalMark.POINT;
    }
}
