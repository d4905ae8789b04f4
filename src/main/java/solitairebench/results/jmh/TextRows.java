package solitairebench.results.jmh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/**
 * Finds the tables in a text: JMH's own, alone, in a log or behind a build tool's prefix, and Markdown ones.
 *
 * <p>A row of JMH's is read outwards from its mode. Counts and errors may be blank and parameters may hold spaces, so
 * neither counting cells nor measuring columns would do alone.
 */
final class TextRows {
    private static final int LONGEST_LINE = 4000;
    private static final List<String> COLUMNS =
            List.of(Row.BENCHMARK, Row.MODE, Row.THREADS, Row.SAMPLES, Row.SCORE, Row.UNIT);
    private static final List<String> NEEDED = List.of("Benchmark", "Mode", "Score", "Unit");
    private static final Pattern DECORATION =
            Pattern.compile("^\\s*```\\w*|\\e\\[[\\d;?]*[A-Za-z]|\\*\\*|`|\\\\(?=[_*\\[\\]])");
    private static final Pattern HEADER = Pattern.compile(
            "(?i)\\bBenchmark((?:\\s+\\([^()]+\\))*)\\s+Mode\\s+(Thr\\s+)?(?:Cnt|Count|Samples)\\s+(?:Score|Mean)\\b.*\\bUnits\\s*$");
    private static final Pattern PARAM = Pattern.compile("\\(([^()]+)\\)");
    private static final Pattern MODE =
            Pattern.compile("(?<=\\s)(thrpt|avgt|sample|ss)(?=\\s+(?:[-\\d≈~?]|NaN|∞)|\\s*$)");

    /** The first word after a row's numbers. A profiler that prints only text has the unit {@code ---}. What follows is somebody's remark. */
    private static final Pattern UNIT = Pattern.compile("(?<=\\s)(?!NaN|[-+]?\\d)(\\S*[A-Za-z#%]\\S*|---(?!\\S))");

    private final String file;
    private final List<String> lines;
    private final List<Row> rows = new ArrayList<>();
    private Row.@Nullable Header header;
    private final Outline outline = new Outline();
    private boolean hasThreads;
    private int nameColumn;
    private List<Integer> paramEnds = List.of();

    TextRows(String file, String text) {
        this.file = file;
        this.lines = text.lines()
                .map(line -> DECORATION.matcher(line).replaceAll("").replace('\u00A0', ' '))
                .toList();
    }

    static boolean isHeader(String line) {
        return line.length() <= LONGEST_LINE && HEADER.matcher(line).find();
    }

    List<Row> rows() {
        for (int index = 0; index < lines.size(); ) {
            String line = lines.get(index);
            if (line.length() > LONGEST_LINE && Row.isResult(line)) {
                throw new BadInputException(
                        file, index + 1, "a row of results that passes the limit of 4,000 characters");
            }
            index += line.length() > LONGEST_LINE
                    ? 1
                    : CsvRows.isMarkdownHeader(line) ? readMarkdown(index) : readLine(index);
        }
        return rows;
    }

    BadInputException whyEmpty() {
        if (header != null) {
            return new BadInputException(file, header.line(), "a header but no results");
        }
        if (lines.stream().anyMatch(Outline.LOG_LINE.asPredicate())) {
            return new BadInputException(
                    file,
                    lines.size(),
                    "a JMH log that never reached its table of results; the run was cut short or failed");
        }

        return new NotAResultException(file, 1, ": neither a JSON array nor a table with Benchmark and Score columns");
    }

    /** Returns the number of lines that it took. */
    private int readMarkdown(int first) {
        List<String> table = lines.subList(first, lines.size()).stream()
                .takeWhile(line -> line.contains("|"))
                .toList();
        outline.beginTable(first + 1);
        rows.addAll(CsvRows.markdown(file, first, outline, table));
        header = null;
        return table.size();
    }

    private int readLine(int index) {
        String line = lines.get(index).replace('|', ' ');
        Matcher match = HEADER.matcher(line);
        if (match.find()) {
            readHeader(line, match, index + 1);
            outline.beginTable(index + 1);
        } else if (header == null || !readRow(header, line, index + 1)) {
            if (Row.isResult(line)) {
                throw whyNoHeader(index);
            }
            // A build tool puts its prefix before blank lines too.
            if (!line.matches("\\s*(\\[\\w+]\\s*)*")) {
                outline.pass(line, index + 1);
            }
        }
        return 1;
    }

    private BadInputException whyNoHeader(int row) {

        return IntStream.range(Math.max(0, row - 2), row)
                .filter(above -> Set.of(1, 2).contains(lacking(lines.get(above)).size()))
                .mapToObj(above -> new BadInputException(
                        file,
                        above + 1,
                        "the header has no " + String.join(" and no ", lacking(lines.get(above)))
                                + " column; name the columns as JMH does"))
                .findFirst()
                .orElseGet(() -> Row.withoutHeader(file, row + 1));
    }

    /** A line that has half of these words is a header. */
    private static List<String> lacking(String line) {
        return NEEDED.stream()
                .filter(name -> !line.matches("(?i).*\\b" + name + "s?\\b.*"))
                .toList();
    }

    private void readHeader(String line, Matcher match, long number) {
        List<MatchResult> names = PARAM.matcher(line)
                .region(match.start(1), match.end(1))
                .results()
                .toList();
        Map<Integer, String> params = new HashMap<>();
        names.forEach(name -> params.put(COLUMNS.size() + params.size(), name.group(1)));
        Map<String, Integer> columns = COLUMNS.stream().collect(Collectors.toMap(name -> name, COLUMNS::indexOf));
        header = new Row.Header(
                number, Row.Notation.TEXT, columns, params, Map.of(), COLUMNS.size() + names.size(), true);
        hasThreads = match.group(2) != null;
        nameColumn = words(line.substring(0, match.start())).size();
        paramEnds = names.stream().map(MatchResult::end).toList();
    }

    /** Returns whether the line was a row. */
    private boolean readRow(Row.Header columns, String line, long number) {
        Optional<MatchResult> found = MODE.matcher(line).results().reduce((earlier, later) -> later);
        List<String> left =
                words(line.substring(0, found.map(MatchResult::start).orElse(0)));
        boolean spacedName = left.size() > nameColumn + 1 && paramEnds.isEmpty();
        // Prose below a table may happen to hold a mode's name.
        if (found.isEmpty() || left.size() <= nameColumn || (spacedName && !Row.isResult(line))) {
            return false;
        }
        MatchResult mode = found.get();
        List<String> name = left.subList(nameColumn, spacedName ? left.size() : nameColumn + 1);
        try {
            List<String> cells = new ArrayList<>(List.of(String.join(" ", name), mode.group()));
            cells.addAll(figures(line.substring(mode.end()), outline.threadsOf(name.get(0))));
            cells.addAll(params(
                    line.substring(0, mode.start()), name.get(0), left.subList(nameColumn + name.size(), left.size())));
            rows.add(new Row(number, columns, outline.placeOfRow(), cells));
            return true;
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file, number, String.valueOf(e.getMessage()));
        }
    }

    /** The threads, the count, the score with its error, and the unit. */
    private List<String> figures(String text, String threadsInLog) {
        Matcher unit = UNIT.matcher(text);
        List<String> words = new ArrayList<>(unit.find() ? words(text.substring(0, unit.start())) : List.of());
        if (words.size() < (hasThreads ? 2 : 1)) {
            throw new IllegalArgumentException("the row has no score or no unit; is the file truncated?");
        }
        String threads = hasThreads ? words.remove(0) : threadsInLog;
        boolean counted = words.size() > 1
                && (words.get(0).matches("\\d+")
                        || (words.stream().filter(Figure::isNumber).count() == 3 && Figure.isNumber(words.get(1))))
                && (words.size() != 3 || Figure.isNumber(words.get(1)) || Figure.isRough(words.get(1) + words.get(2)));
        String count = counted ? words.remove(0) : "";
        String figure = String.join(" ", words);
        // Only the numbers count, whatever stands between the score and its error.
        List<String> numbers = Arrays.stream(figure.split("\\s|±|\\+/?-", -1))
                .filter(Figure::isNumber)
                .toList();
        if (numbers.isEmpty() || numbers.size() > 2) {
            throw new IllegalArgumentException(
                    Printable.quoted(text.strip()) + " is not a count, a score, an error and a unit");
        }
        return List.of(threads, count, Figure.isRough(figure) ? figure : String.join("±", numbers), unit.group());
    }

    /** Values with spaces in them are told apart by where their right-aligned headings end. */
    private List<String> params(String beforeMode, String name, List<String> words) {
        if (words.size() == paramEnds.size()) {
            return words;
        }
        int start = beforeMode.indexOf(name) + name.length();
        List<String> values = new ArrayList<>();
        for (int end : paramEnds) {
            if (end < start || end >= beforeMode.length() || beforeMode.charAt(end) != ' ') {
                throw new IllegalArgumentException(
                        "the row does not line up with the header's " + paramEnds.size() + " parameter(s)");
            }
            values.add(beforeMode.substring(start, end).strip());
            start = end;
        }
        return values;
    }

    private static List<String> words(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip().split("\\s+", -1));
    }
}
