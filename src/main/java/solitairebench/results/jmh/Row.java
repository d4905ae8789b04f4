package solitairebench.results.jmh;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A row of a table, whose cells are found by the name of their column. */
record Row(long line, Header header, List<String> cells) {
    static final String BENCHMARK = "benchmark";
    static final String MODE = "mode";
    static final String THREADS = "threads";
    static final String SAMPLES = "samples";
    static final String SCORE = "score";
    static final String ERROR = "score error";
    static final String UNIT = "unit";

    enum Form {
        CSV,
        MARKDOWN,
        /** As JMH prints it. */
        TEXT
    }

    /**
     * A table's first line.
     *
     * @param heading the words above the table, if any
     * @param padded whether spaces around a parameter's value are no part of it
     */
    record Header(
            long line,
            Form form,
            String heading,
            Map<String, Integer> columns,
            Map<Integer, String> params,
            int width,
            boolean padded) {}

    String get(String column) {
        return at(header.columns.getOrDefault(column, Integer.MAX_VALUE)).strip();
    }

    NavigableMap<String, String> params() {
        NavigableMap<String, String> params = new TreeMap<>();
        header.params.forEach(
                (index, name) -> params.put(name, header.padded ? at(index).strip() : at(index)));
        params.values().removeIf(value -> value.isBlank() || (header.form != Form.CSV && value.equals("N/A")));
        return params;
    }

    private String at(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }
}
