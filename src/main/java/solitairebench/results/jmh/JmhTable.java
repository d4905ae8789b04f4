package solitairebench.results.jmh;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Facts;
import solitairebench.results.Metric;
import solitairebench.results.Result;
import solitairebench.results.Vocabulary;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** Turns the rows of one table into results. */
final class JmhTable {
    /** A power of ten stands for anything within this factor: the root of 10, rounded up. */
    private static final double ROUGH = 3.1623;

    private record Secondary(Result.Key owner, String label) {}

    private final Result.Source source;
    private final Map<Long, Digits> digitsByHeader = new HashMap<>();
    private final List<Result> results = new ArrayList<>();
    private final Map<Result.Key, List<Result>> byCell = new HashMap<>();
    private final Map<Secondary, Integer> secondariesSeen = new HashMap<>();

    private JmhTable(Result.Source source) {
        this.source = source;
    }

    /** The rows may be those of several tables. */
    static List<Result> read(String file, List<Row> rows, @Nullable DecimalMark given, Consumer<String> skipped) {
        List<Result> results = new ArrayList<>();
        TableParts.of(file, rows).forEach((source, own) -> {
            var table = new JmhTable(source);
            own.stream()
                    .collect(Collectors.groupingBy(row -> row.header().line(), TreeMap::new, Collectors.toList()))
                    .forEach((line, under) -> {
                        UnreadColumns.check(file, under, skipped);
                        table.digitsByHeader.put(line, Digits.of(file, under, given));
                    });
            // Primary rows go first, since sorting a sheet can put a secondary row above its owner.
            own.stream()
                    .sorted(Comparator.comparing(row -> row.get(Row.BENCHMARK).contains(":")))
                    .forEach(table::add);
            results.addAll(table.results);
        });
        return results;
    }

    private void add(Row row) {
        try {
            Digits digits = requireNonNull(digitsByHeader.get(row.header().line()));
            DecimalMark mark = digits.mark();
            String[] name = row.get(Row.BENCHMARK).split(":", 2);
            var cell = new Result.Key(
                    name[0], Vocabulary.mode(row.get(Row.MODE)), (int) count(row, Row.THREADS, 1, mark), row.params());
            var figure = Figure.of(row);
            var metric = new Metric(mark.parse(figure.score()), mark.parse(figure.error()), row.get(Row.UNIT));
            if (name.length == 1) {
                double score = Vocabulary.checkedPrimary(metric).score();
                double least = figure.rough() ? score / ROUGH : Math.max(0, score - digits.lastDigit() / 2);
                double most = figure.rough() ? score * ROUGH : score + digits.lastDigit() / 2;
                addPrimary(
                        row,
                        cell,
                        new Result.Score(
                                metric,
                                new LinkedHashMap<>(),
                                count(row, Row.SAMPLES, 0, mark),
                                List.of(),
                                least,
                                most));
            } else {
                addSecondary(new Secondary(cell, Vocabulary.label(name[1], cell.method())), metric);
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException(source.file(), row.line(), String.valueOf(e.getMessage()));
        }
    }

    private void addPrimary(Row row, Result.Key cell, Result.Score score) {
        var result = new Result(
                source.at(row.line()), cell, Result.Outcome.MEASURED, score, Result.Settings.UNKNOWN, Facts.NONE);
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
        owners.get(occurrence).score().secondary().put(secondary.label, metric);
    }

    private static long count(Row row, String column, long otherwise, DecimalMark mark) {
        return row.get(column).isEmpty() ? otherwise : mark.parseCount(row.get(column));
    }
}
