package solitairebench.results.jmh;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import solitairebench.text.BadInputException;

/** A row of a table, whose cells are found by the name of their column. */
record Row(long line, Header header, Context place, List<String> cells) {
    static final String BENCHMARK = "benchmark";
    static final String MODE = "mode";
    static final String THREADS = "threads";
    static final String SAMPLES = "samples";
    static final String SCORE = "score";
    static final String ERROR = "score error";
    static final String UNIT = "unit";

    static final List<String> COLUMNS = List.of(BENCHMARK, MODE, THREADS, SAMPLES, SCORE, UNIT, ERROR);

    private static final Pattern MODE_AND_UNIT = Pattern.compile(
            "(?<=[\\s,;|\"])(thrpt|avgt|sample|ss)[\\s,;|\"]+[-\\d≈~?N∞].{0,200}?[\\s,;|\"](ops/\\w+|\\w+/op)\\b");

    /** Whether a line, in any of the forms, holds a result. Such a line is never skipped. */
    static boolean isResult(String line) {
        return MODE_AND_UNIT.matcher(line).find();
    }

    static BadInputException withoutHeader(String file, long line) {
        return new BadInputException(
                file,
                line,
                "a row of results without its header; add the header line, 'Benchmark ... Units', above it");
    }

    enum Notation {
        CSV,
        MARKDOWN,
        /** The table is as JMH prints it. */
        TEXT
    }

    /**
     * A table's first line.
     *
     * @param unread the names of the columns that mean nothing to us
     * @param padded whether spaces around a parameter's value are no part of it
     */
    record Header(
            long line,
            Notation form,
            Map<String, Integer> columns,
            Map<Integer, String> params,
            Map<Integer, String> unread,
            int width,
            boolean padded) {}

    /**
     * What stands above a row.
     *
     * @param headings outermost first
     * @param headingLine the line of the last of them, or 0
     * @param runLine the line at which its unbroken run of rows begins
     */
    record Context(List<String> headings, long headingLine, long runLine) {}

    /** Returns a key that is equal for the rows of one cell. */
    List<Object> identity() {
        return List.of(get(BENCHMARK), get(MODE), get(THREADS), params());
    }

    String get(String column) {
        return at(header.columns.getOrDefault(column, Integer.MAX_VALUE)).strip();
    }

    NavigableMap<String, String> params() {
        NavigableMap<String, String> params = new TreeMap<>();
        header.params.forEach(
                (index, name) -> params.put(name, header.padded ? at(index).strip() : at(index)));
        params.values().removeIf(value -> value.isBlank() || (header.form != Notation.CSV && value.equals("N/A")));
        return params;
    }

    String at(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }
}
