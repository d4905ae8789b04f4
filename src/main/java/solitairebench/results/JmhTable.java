package solitairebench.results;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** Turns the rows of a CSV or of a text table into results. */
final class JmhTable {
    private record Secondary(Result.Cell owner, String label) {}

    private final String file;
    private final DecimalMark mark;
    private final double lastDigit;
    private final List<Result> results = new ArrayList<>();
    private final Map<Result.Cell, List<Result>> byCell = new HashMap<>();
    private final Map<Secondary, Integer> secondariesSeen = new HashMap<>();

    private JmhTable(String file, List<CsvRows.Row> rows, DecimalMark mark) {
        this.file = file;
        this.mark = mark;
        // A spreadsheet drops trailing zeros, so the longest fraction shows how many digits were printed.
        this.lastDigit = Math.pow(
                10,
                -rows.stream()
                        .flatMap(row -> Stream.of(row.get(CsvRows.SCORE), row.get(CsvRows.ERROR)))
                        .mapToInt(mark::decimals)
                        .max()
                        .orElse(0));
    }

    static List<Result> read(String file, List<CsvRows.Row> rows, @Nullable DecimalMark given) {
        var csv = new JmhTable(file, rows, given != null ? given : decideMark(file, rows));
        // Primary rows go first, since sorting a sheet can put a secondary row above its owner.
        for (boolean secondary : new boolean[] {false, true}) {
            for (CsvRows.Row row : rows) {
                if (row.get(CsvRows.BENCHMARK).contains(":") == secondary) {
                    csv.add(row);
                }
            }
        }
        return csv.results;
    }

    /** The header's own {@code 99.9%} proves nothing: real files pair it with decimal commas. */
    private static DecimalMark decideMark(String file, List<CsvRows.Row> rows) {
        BadInputException ambiguity = null;
        for (CsvRows.Row row : rows) {
            for (String cell : List.of(row.get(CsvRows.SCORE), row.get(CsvRows.ERROR))) {
                Optional<DecimalMark> proved = DecimalMark.provedBy(cell);
                if (proved.isPresent()) {
                    return proved.get();
                }
                if (ambiguity == null && DecimalMark.isAmbiguous(cell)) {
                    ambiguity = new BadInputException(
                            file,
                            row.line(),
                            Printable.quoted(cell) + " is ambiguous, and no other number shows the decimal mark;"
                                    + " pass --decimal point or --decimal comma");
                }
            }
        }
        if (ambiguity != null) {
            throw ambiguity;
        }
        return DecimalMark.POINT;
    }

    private void add(CsvRows.Row row) {
        try {
            String[] name = row.get(CsvRows.BENCHMARK).split(":", 2);
            var cell = new Result.Cell(
                    name[0],
                    Vocabulary.mode(row.get(CsvRows.MODE)),
                    (int) count(row, CsvRows.THREADS, 1),
                    row.params());
            String score = row.get(CsvRows.SCORE);
            var metric = new Metric(
                    mark.parse(score.replace(TextRows.ROUGHLY, "")),
                    mark.parse(row.get(CsvRows.ERROR)),
                    row.get(CsvRows.UNIT));
            if (name.length == 1) {
                addPrimary(cell, count(row, CsvRows.SAMPLES, 0), metric, rounding(score, metric.score()));
            } else {
                addSecondary(new Secondary(cell, Vocabulary.label(name[1], cell.method())), metric);
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file, row.line(), String.valueOf(e.getMessage()));
        }
    }

    private double rounding(String printed, double score) {
        if (printed.startsWith(TextRows.ROUGHLY)) {
            return Math.log(10) / 2;
        }
        return score > 0 ? -Math.log1p(-lastDigit / 2 / score) : 0;
    }

    private void addPrimary(Result.Cell cell, long samples, Metric metric, double rounding) {
        var result = new Result(
                file,
                cell,
                samples,
                Vocabulary.checkedPrimary(metric),
                new LinkedHashMap<>(),
                List.of(),
                rounding,
                Result.Settings.UNKNOWN,
                null);
        results.add(result);
        byCell.computeIfAbsent(cell, unseen -> new ArrayList<>()).add(result);
    }

    /** Where a cell is repeated, the n-th row with a label belongs to its n-th primary row. */
    private void addSecondary(Secondary secondary, Metric metric) {
        List<Result> owners = byCell.getOrDefault(secondary.owner, List.of());
        int occurrence = secondariesSeen.merge(secondary, 1, Integer::sum) - 1;
        if (occurrence >= owners.size()) {
            throw new IllegalArgumentException(
                    "the secondary result " + Printable.quoted(secondary.label) + " has no primary row of its own");
        }
        owners.get(occurrence).secondary().put(secondary.label, metric);
    }

    private static long count(CsvRows.Row row, String column, long otherwise) {
        return row.get(column).isEmpty() ? otherwise : DecimalMark.parseCount(row.get(column));
    }
}
