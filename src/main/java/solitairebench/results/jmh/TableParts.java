package solitairebench.results.jmh;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import solitairebench.results.Result;
import solitairebench.text.Labels;

/** Cuts a file's rows into the tables that stay apart, and names those. */
final class TableParts {
    private TableParts() {}

    /** A new table begins under a new heading, and at a run of rows that repeats a benchmark of the table so far. */
    static Map<Result.Source, List<Row>> of(String file, List<Row> rows) {
        List<List<Row>> tables = new ArrayList<>();
        Set<List<Object>> cells = new HashSet<>();
        long headingLine = -1;
        for (List<Row> run : rows.stream()
                .collect(Collectors.groupingBy(Row::place, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            if (run.get(0).place().headingLine() != headingLine
                    || run.stream().map(Row::identity).anyMatch(cells::contains)) {
                tables.add(new ArrayList<>());
                cells.clear();
            }
            headingLine = run.get(0).place().headingLine();
            tables.get(tables.size() - 1).addAll(run);
            run.forEach(row -> cells.add(row.identity()));
        }
        List<String> names = Labels.distinct(
                tables.stream().map(table -> table.get(0)).toList(),
                List.of(
                        first -> first.place().headings().stream()
                                .reduce((outer, inner) -> inner)
                                .orElse(lineOf(first)),
                        first -> String.join(" / ", first.place().headings()),
                        first -> String.join(" / ", first.place().headings()) + " (" + lineOf(first) + ")"));
        Map<Result.Source, List<Row>> named = new LinkedHashMap<>();
        for (int i = 0; i < tables.size(); i++) {
            Row first = tables.get(i).get(0);
            boolean apart = tables.size() > 1;
            named.put(
                    new Result.Source(
                            file,
                            first.line(),
                            apart ? names.get(i) : "",
                            apart ? first.place().headings() : List.of(),
                            first.header().form() != Row.Notation.CSV),
                    tables.get(i));
        }
        return named;
    }

    private static String lineOf(Row first) {
        return "line " + first.line();
    }
}
