package solitairebench.results.jmh;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Facts;
import solitairebench.results.Metric;
import solitairebench.results.Result;
import solitairebench.results.Vocabulary;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** Turns the rows of a file's tables into results. */
final class JmhTable {
    /** A power of ten stands for anything within this factor: the root of 10, rounded up. */
    private static final double ROUGH = 3.1623;

    private record Owner(Result.Source source, Result.Cell cell) {}

    private record Secondary(Owner owner, String label) {}

    private final String file;
    private final DecimalMark mark;
    private final double lastDigit;
    private final Map<Long, Result.Source> sources = new HashMap<>();
    private final List<Result> results = new ArrayList<>();
    private final Map<Owner, List<Result>> byCell = new HashMap<>();
    private final Map<Secondary, Integer> secondariesSeen = new HashMap<>();

    private JmhTable(String file, List<Row> rows, DecimalMark mark) {
        this.file = file;
        this.mark = mark;
        // A spreadsheet drops trailing zeros, so the longest fraction shows how many digits were printed.
        this.lastDigit = Math.pow(
                10,
                -rows.stream()
                        .flatMap(row -> Figure.of(row).numbers())
                        .mapToInt(mark::decimals)
                        .max()
                        .orElse(0));
        nameTables(rows);
    }

    static List<Result> read(String file, List<Row> rows, @Nullable DecimalMark given) {
        var table = new JmhTable(file, rows, given != null ? given : decideMark(file, rows));
        // Primary rows go first, since sorting a sheet can put a secondary row above its owner.
        for (boolean secondary : new boolean[] {false, true}) {
            rows.stream()
                    .filter(row -> row.get(Row.BENCHMARK).contains(":") == secondary)
                    .forEach(table::add);
        }
        return table.results;
    }

    /** Tables stay apart if they repeat a benchmark, or each has a heading. Otherwise they are parts of one. */
    private void nameTables(List<Row> rows) {
        List<Row.Header> headers = rows.stream().map(Row::header).distinct().toList();
        boolean headed = headers.stream()
                        .map(Row.Header::heading)
                        .filter(words -> !words.isEmpty())
                        .distinct()
                        .count()
                == headers.size();
        Map<List<Object>, Long> firstTable = new HashMap<>();
        boolean apart = headers.size() > 1
                && (headed
                        || rows.stream()
                                .anyMatch(row -> row.header().line()
                                        != firstTable.computeIfAbsent(
                                                List.of(
                                                        row.get(Row.BENCHMARK),
                                                        row.get(Row.MODE),
                                                        row.get(Row.THREADS),
                                                        row.params()),
                                                unseen -> row.header().line())));
        for (Row.Header header : headers) {
            String name = headed ? header.heading() : "table " + (sources.size() + 1);
            sources.put(header.line(), new Result.Source(file, apart ? name : "", header.form() != Row.Form.CSV));
        }
    }

    /** The header's own {@code 99.9%} proves nothing: real files pair it with decimal commas. */
    private static DecimalMark decideMark(String file, List<Row> rows) {
        Optional<DecimalMark> proved = rows.stream()
                .flatMap(row -> Figure.of(row).numbers())
                .flatMap(cell -> DecimalMark.provedBy(cell).stream())
                .findFirst();
        if (proved.isPresent()) {
            return proved.get();
        }
        for (Row row : rows) {
            for (String cell :
                    Figure.of(row).numbers().filter(DecimalMark::isAmbiguous).toList()) {
                // JMH never groups thousands.
                if (row.header().form() == Row.Form.TEXT) {
                    return cell.contains(",") ? DecimalMark.COMMA : DecimalMark.POINT;
                }
                throw new BadInputException(
                        file,
                        row.line(),
                        Printable.quoted(cell.strip()) + " is ambiguous, and no other number shows the decimal mark;"
                                + " pass --decimal point or --decimal comma");
            }
        }
        return DecimalMark.POINT;
    }

    private void add(Row row) {
        try {
            String[] name = row.get(Row.BENCHMARK).split(":", 2);
            var owner = new Owner(
                    requireNonNull(sources.get(row.header().line())),
                    new Result.Cell(
                            name[0],
                            Vocabulary.mode(row.get(Row.MODE)),
                            (int) count(row, Row.THREADS, 1),
                            row.params()));
            var figure = Figure.of(row);
            var metric = new Metric(mark.parse(figure.score()), mark.parse(figure.error()), row.get(Row.UNIT));
            if (name.length == 1) {
                addPrimary(owner, count(row, Row.SAMPLES, 0), metric, figure.rough());
            } else {
                addSecondary(new Secondary(owner, Vocabulary.label(name[1], owner.cell.method())), metric);
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file, row.line(), String.valueOf(e.getMessage()));
        }
    }

    private void addPrimary(Owner owner, long samples, Metric metric, boolean rough) {

        var score = new Result.Score(
                Vocabulary.checkedPrimary(metric),
                new LinkedHashMap<>(),
                samples,
                List.of(),
                rough ? metric.score() / ROUGH : Math.max(0, metric.score() - lastDigit / 2),
                rough ? metric.score() * ROUGH : metric.score() + lastDigit / 2);
        var result = new Result(
                owner.source, owner.cell, Result.Outcome.MEASURED, score, Result.Settings.UNKNOWN, Facts.NONE);
        results.add(result);
        byCell.computeIfAbsent(owner, unseen -> new ArrayList<>()).add(result);
    }

    /** Where a cell is repeated, the n-th row with a label belongs to its n-th primary row. */
    private void addSecondary(Secondary secondary, Metric metric) {
        List<Result> owners = byCell.getOrDefault(secondary.owner, List.of());
        int occurrence = secondariesSeen.merge(secondary, 1, Integer::sum) - 1;
        if (occurrence >= owners.size()) {
            throw new IllegalArgumentException(
                    "the secondary result " + Printable.quoted(secondary.label) + " has no primary row of its own");
        }
        owners.get(occurrence).score().secondary().put(secondary.label, metric);
    }

    private static long count(Row row, String column, long otherwise) {
        return row.get(column).isEmpty() ? otherwise : DecimalMark.parseCount(row.get(column));
    }
}
