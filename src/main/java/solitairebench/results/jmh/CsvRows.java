package solitairebench.results.jmh;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** Reads a table whose cells are set off by a character: JMH's CSV in any dialect, or Markdown. */
final class CsvRows {
    private static final int LINES_BEFORE_HEADER = 100;
    private static final Pattern PARAM = Pattern.compile("(?is)param\\s*:\\s*(.+)|\\((.+)\\)");
    private static final List<String> NEEDED = List.of(Row.BENCHMARK, Row.MODE, Row.SCORE, Row.UNIT);

    /** A Markdown table may have the headings of JMH's text output. */
    private static final Map<String, String> TEXT_HEADINGS = Map.of(
            "thr",
            Row.THREADS,
            "cnt",
            Row.SAMPLES,
            "count",
            Row.SAMPLES,
            "mean",
            Row.SCORE,
            "error",
            Row.ERROR,
            "units",
            Row.UNIT);

    private static final Map<Character, Pattern> HEADERS = new TreeMap<>(
            Stream.of('\t', ';', ',').collect(Collectors.toMap(delimiter -> delimiter, CsvRows::headerWith)));

    private final String file;
    private final long linesAbove;
    private final Row.Notation form;
    private final Outline outline;

    private CsvRows(String file, long linesAbove, Row.Notation form, Outline outline) {
        this.file = file;
        this.linesAbove = linesAbove;
        this.form = form;
        this.outline = outline;
    }

    /** Returns nothing if the text has no CSV header. Lines above it are not parsed, as a title may hold a stray quote. */
    static Optional<List<Row>> in(String file, String text) {
        int offset = 0;
        int linesAbove = 0;
        int firstResult = 0;
        for (String line : (Iterable<String>) text.lines()::iterator) {
            offset = text.indexOf(line, offset);
            Optional<Character> delimiter = delimiterOfHeader(line);
            if (delimiter.isPresent() && firstResult > 0) {
                throw Row.withoutHeader(file, firstResult);
            }
            if (delimiter.isPresent() && linesAbove >= LINES_BEFORE_HEADER) {
                throw new BadInputException(
                        file, linesAbove + 1, "the header passes the limit of 99 lines above it; delete those");
            }
            if (delimiter.isPresent()) {
                return Optional.of(new CsvRows(file, linesAbove, Row.Notation.CSV, new Outline())
                        .csv(text.substring(offset), delimiter.get()));
            }
            offset += line.length();
            linesAbove++;
            firstResult = firstResult == 0 && Row.isResult(line) ? linesAbove : firstResult;
        }
        return Optional.empty();
    }

    private static Optional<Character> delimiterOfHeader(String line) {
        return HEADERS.entrySet().stream()
                .filter(header -> header.getValue().matcher(line).lookingAt() && !TextRows.isHeader(line))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static Pattern headerWith(char delimiter) {
        String cell = "(?=(.*D)?[ \"]{0,9}NAME[ \"]{0,9}(D|$))".replace('D', delimiter);
        return Pattern.compile(
                cell.replace("NAME", Row.BENCHMARK) + cell.replace("NAME", Row.SCORE), Pattern.CASE_INSENSITIVE);
    }

    private List<Row> csv(String table, char delimiter) {
        List<Row> rows = read(table, delimiter);
        if (rows.isEmpty()) {
            throw new BadInputException(file, linesAbove + 1, "a header but no results");
        }
        // Spreadsheets drop empty cells at a row's end, so a short row means a cut only where no line break follows.
        Row last = rows.get(rows.size() - 1);
        String lastLine = table.substring(Math.max(table.lastIndexOf('\n'), table.lastIndexOf('\r')) + 1);
        boolean openQuote = lastLine.chars().filter(c -> c == '"').count() % 2 == 1;
        if (!lastLine.isBlank()
                && (openQuote || last.cells().size() < last.header().width())) {
            throw new BadInputException(file, last.line(), "the file is truncated: it ends in the middle of a row");
        }
        return rows;
    }

    static boolean isMarkdownHeader(String line) {
        return line.contains("|")
                && Arrays.stream(line.split("\\|", -1))
                        .map(name -> keyOf(name, Row.Notation.MARKDOWN))
                        .toList()
                        .containsAll(NEEDED);
    }

    /** Takes the lines of one table, from its header on. */
    static List<Row> markdown(String file, long linesAbove, Outline outline, List<String> lines) {
        // Markdown has no quotes, so each cell is put into them. Its rule under the header becomes an empty row.
        String table = lines.stream()
                .map(line -> line.matches("[-:|\\s]*") ? "" : line.strip().replaceAll("^\\||(?<!\\\\)\\|$", ""))
                .map(line -> line.replace("\"", "\"\"")
                        .replaceAll("(?<!\\\\)\\|", "\"|\"")
                        .replace("\\|", "|"))
                .collect(Collectors.joining("\"\n\"", "\"", "\""));
        return new CsvRows(file, linesAbove, Row.Notation.MARKDOWN, outline).read(table, '|');
    }

    private List<Row> read(String table, char delimiter) {
        List<Row> rows = new ArrayList<>();
        long line = linesAbove;
        try (CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(delimiter)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(table.contains(delimiter + " \""))
                .ofCsvRecord(table)) {
            Row.Header header = null;
            for (CsvRecord record : reader) {
                line = linesAbove + record.getStartingLineNumber();
                List<String> cells = record.getFields();
                if (cells.stream().anyMatch(cell -> swallowsRows(cell, delimiter))) {
                    throw new BadInputException(
                            file,
                            line,
                            "a quote is opened and not closed on its line, which hides what follows; close it");
                }
                // Files joined end to end repeat the header.
                if (header == null
                        || cells.stream()
                                .map(cell -> keyOf(cell, form))
                                .toList()
                                .containsAll(NEEDED)) {
                    header = header(cells, line);
                    outline.beginTable(line);
                } else if (!allBlank(cells, form == Row.Notation.MARKDOWN ? 1 : 0)) {
                    rows.add(row(header, cells, line));
                } else if (!allBlank(cells, 0)) {
                    // A row of Markdown with only its first cell heads the rows below it.
                    outline.pass(cells.get(0).strip().replaceFirst(":?$", ":"), line);
                }
            }
            return rows;
        } catch (CsvParseException | IOException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new BadInputException(file, line + 1, "malformed table: " + cause.getMessage());
        }
    }

    /** A note may run over several lines, but none of those looks like a row, or is the end of the file. */
    private static boolean swallowsRows(String cell, char delimiter) {
        return cell.endsWith("\n")
                || cell.lines()
                        .skip(1)
                        .anyMatch(
                                line -> line.chars().filter(c -> c == delimiter).count() >= NEEDED.size() - 1);
    }

    private static String keyOf(String name, Row.Notation form) {
        String key = trimmed(name).toLowerCase(Locale.ROOT);
        return key.startsWith(Row.ERROR)
                ? Row.ERROR
                : form == Row.Notation.CSV ? key : TEXT_HEADINGS.getOrDefault(key, key);
    }

    private Row.Header header(List<String> cells, long line) {
        Map<String, Integer> columns = new HashMap<>();
        Map<Integer, String> params = new HashMap<>();
        Map<Integer, String> unread = new TreeMap<>();
        for (int index = 0; index < cells.size(); index++) {
            String name = trimmed(cells.get(index));
            Matcher param = PARAM.matcher(name);
            if (param.matches()) {
                params.put(index, Objects.requireNonNullElse(param.group(1), param.group(2)));
            } else if (!Row.COLUMNS.contains(keyOf(name, form))) {
                unread.put(index, name);
            }
            if (columns.put(param.matches() ? name : keyOf(name, form), index) != null && !name.isEmpty()) {
                throw new BadInputException(file, line, "the column " + Printable.quoted(name) + " appears twice");
            }
        }
        for (String needed : NEEDED) {
            if (!columns.containsKey(needed)) {
                throw new BadInputException(file, line, "not a JMH result: the header has no " + needed + " column");
            }
        }
        boolean padded = cells.stream().anyMatch(cell -> !cell.isBlank() && !cell.equals(cell.strip()));
        return new Row.Header(line, form, columns, params, unread, cells.size(), padded);
    }

    private Row row(Row.Header header, List<String> given, long line) {
        // A table made from JMH's text often has its ± in a cell with no heading.
        List<String> cells = given.size() > header.width()
                ? given.stream().filter(cell -> !cell.strip().equals("±")).toList()
                : given;
        if (!allBlank(cells, header.width())) {
            throw new BadInputException(
                    file, line, "more cells than the header has; is a decimal comma or a parameter not quoted?");
        }
        var row = new Row(line, header, outline.placeOfRow(), cells);
        for (String needed : List.of(Row.BENCHMARK, Row.MODE, Row.SCORE)) {
            if (row.get(needed).isEmpty()) {
                throw new BadInputException(
                        file,
                        line,
                        cells.get(0).startsWith("```")
                                ? "a code fence, which a CSV cannot hold; remove it"
                                : "the row has no " + needed
                                        + "; if it is no result, such as a row of totals, delete it");
            }
        }
        return row;
    }

    private static boolean allBlank(List<String> cells, int from) {
        return cells.stream().skip(from).allMatch(cell -> cell.isBlank() || cell.equals("\u001A"));
    }

    private static String trimmed(String cell) {
        return cell.replace("\uFEFF", "").strip();
    }
}
