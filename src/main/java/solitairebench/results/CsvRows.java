package solitairebench.results;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** Finds the header and the delimiter of a JMH table, and gives its rows by column name. */
final class CsvRows {
    static final String BENCHMARK = "benchmark";
    static final String MODE = "mode";
    static final String THREADS = "threads";
    static final String SAMPLES = "samples";
    static final String SCORE = "score";
    static final String ERROR = "score error";
    static final String UNIT = "unit";

    private static final int LINES_BEFORE_HEADER = 100;
    private static final Pattern PARAM = Pattern.compile("(?is)param\\s*:\\s*(.+)");

    record Row(long line, Header header, List<String> cells) {
        String get(String column) {
            return at(header.columns.getOrDefault(column, Integer.MAX_VALUE)).strip();
        }

        NavigableMap<String, String> params() {
            NavigableMap<String, String> params = new TreeMap<>();
            for (int index = 0; index < cells.size(); index++) {
                String name = header.params.get(index);
                if (name != null && !at(index).isBlank()) {
                    params.put(name, header.padded ? at(index).strip() : at(index));
                }
            }
            return params;
        }

        private String at(int index) {
            return index < cells.size() ? cells.get(index) : "";
        }
    }

    /** Spaces around a parameter's value belong to it, unless the header's names are {@code padded} too. */
    record Header(Map<String, Integer> columns, Map<Integer, String> params, int width, boolean padded) {}

    private final String file;
    private final String text;
    private final List<Row> rows = new ArrayList<>();
    private char delimiter;
    private int titleLines;

    private CsvRows(String file, String text) {
        this.file = file;
        this.text = text;
    }

    /** Empty if the text has no such header. */
    static Optional<List<Row>> in(String file, String text) {
        var table = new CsvRows(file, text);
        int header = table.findHeader();
        if (header < 0) {
            return Optional.empty();
        }
        table.read(text.substring(header));
        if (table.rows.isEmpty()) {
            throw new BadInputException(file, table.titleLines + 1, "a header but no results");
        }
        table.rejectTruncated(table.rows.get(table.rows.size() - 1));
        return Optional.of(table.rows);
    }

    /** Returns the header's offset, or -1. Lines above it are not parsed, as a title may hold a stray quote. */
    private int findHeader() {
        int offset = 0;
        for (String line : text.lines().limit(LINES_BEFORE_HEADER).toList()) {
            offset = text.indexOf(line, offset);
            for (char candidate : new char[] {'\t', ';', ','}) {
                String cell = "(?i)(^|D)[ \"]{0,9}NAME[ \"]{0,9}(D|$)".replace('D', candidate);
                if (Stream.of(BENCHMARK, SCORE)
                                .allMatch(name -> Pattern.compile(cell.replace("NAME", name))
                                        .matcher(line)
                                        .find())
                        && !TextRows.isHeader(line)) {
                    delimiter = candidate;
                    return offset;
                }
            }
            offset += line.length();
            titleLines++;
        }
        return -1;
    }

    private void read(String table) {
        long line = titleLines;
        try (CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(delimiter)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(table.contains(delimiter + " \""))
                .ofCsvRecord(table)) {
            Header header = null;
            for (CsvRecord record : reader) {
                line = titleLines + record.getStartingLineNumber();
                List<String> cells = record.getFields();
                // Files joined end to end repeat the header.
                if (header == null || isHeader(cells)) {
                    header = header(cells, line);
                } else if (!allBlank(cells, 0)) {
                    rows.add(row(header, cells, line));
                }
            }
        } catch (CsvParseException | IOException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new BadInputException(file, line + 1, "malformed table: " + cause.getMessage());
        }
    }

    private static boolean isHeader(List<String> cells) {
        return Stream.of(BENCHMARK, SCORE, UNIT)
                .allMatch(name -> cells.stream().anyMatch(cell -> name.equalsIgnoreCase(trimmed(cell))));
    }

    private Header header(List<String> cells, long line) {
        Map<String, Integer> columns = new HashMap<>();
        Map<Integer, String> params = new HashMap<>();
        for (int index = 0; index < cells.size(); index++) {
            String name = trimmed(cells.get(index));
            Matcher param = PARAM.matcher(name);
            if (param.matches()) {
                params.put(index, param.group(1));
            }
            String key = param.matches() ? name : name.toLowerCase(Locale.ROOT);
            if (columns.put(key.startsWith(ERROR) ? ERROR : key, index) != null && !key.isEmpty()) {
                throw new BadInputException(file, line, "the column " + Printable.quoted(name) + " appears twice");
            }
        }
        for (String needed : List.of(BENCHMARK, MODE, SCORE, UNIT)) {
            if (!columns.containsKey(needed)) {
                throw new BadInputException(file, line, "not a JMH result: the header has no " + needed + " column");
            }
        }
        boolean padded = cells.stream().anyMatch(cell -> !cell.isBlank() && !cell.equals(cell.strip()));
        return new Header(columns, params, cells.size(), padded);
    }

    private Row row(Header header, List<String> cells, long line) {
        if (!allBlank(cells, header.width)) {
            throw new BadInputException(
                    file, line, "more cells than the header has; is a decimal comma or a parameter not quoted?");
        }
        var row = new Row(line, header, cells);
        for (String needed : List.of(BENCHMARK, MODE, SCORE)) {
            if (row.get(needed).isEmpty()) {
                throw new BadInputException(file, line, "the row has no " + needed + "; is the file truncated?");
            }
        }
        return row;
    }

    /** Spreadsheets drop empty cells at a row's end, so a short row means a cut only where no line break follows. */
    private void rejectTruncated(Row last) {
        String lastLine = text.substring(Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
        boolean openQuote = lastLine.chars().filter(c -> c == '"').count() % 2 == 1;
        if (!lastLine.isBlank() && (openQuote || last.cells.size() < last.header.width)) {
            throw new BadInputException(file, last.line, "the file is truncated: it ends in the middle of a row");
        }
    }

    private static boolean allBlank(List<String> cells, int from) {
        return cells.stream().skip(from).allMatch(cell -> cell.isBlank() || cell.equals("\u001A"));
    }

    private static String trimmed(String cell) {
        return cell.replace("\uFEFF", "").strip();
    }
}
