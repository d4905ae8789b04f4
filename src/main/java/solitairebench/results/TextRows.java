package solitairebench.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/**
 * Finds JMH's console table in a text: alone, in a log, behind a build tool's prefix or as Markdown.
 *
 * <p>A row is read outwards from its mode. Counts and errors may be blank and parameters may hold spaces, so neither
 * counting cells nor measuring columns would do alone.
 */
final class TextRows {
    private static final int LONGEST_LINE = 4000;
    private static final Pattern DECORATION = Pattern.compile("\\e\\[[\\d;]*m|\\*\\*|`|\\\\(?=[_*\\[\\]])");
    private static final Pattern HEADER = Pattern.compile(
            "(?i)\\bBenchmark((?:\\s+\\([^()]+\\))*)\\s+Mode\\s+(Thr\\s+)?(?:Cnt|Count|Samples)\\s+(?:Score|Mean)\\b.*\\bUnits\\s*$");
    private static final Pattern PARAM = Pattern.compile("\\(([^()]+)\\)");
    private static final Pattern MODE =
            Pattern.compile("(?<=\\s)(thrpt|avgt|sample|ss)(?=\\s+(?:[-\\d≈~?]|NaN|∞)|\\s*$)");
    private static final Pattern ABOUT = Pattern.compile("(?:≈|~=?|\\?)\\s*(0|10\\S*)");
    private static final Pattern LOG_LINE = Pattern.compile("# (JMH version|Benchmark|Run progress|VM version):");
    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    /** Marks a score of which JMH printed only the nearest power of ten. */
    static final String ROUGHLY = "≈";

    private final String file;
    private final List<CsvRows.Row> rows = new ArrayList<>();
    private CsvRows.@Nullable Header header;
    private boolean hasThreads;
    private int nameColumn;
    private List<Integer> paramEnds = List.of();

    private TextRows(String file) {
        this.file = file;
    }

    /** The rows of every table in the text, which is none if it has no such header. */
    static List<CsvRows.Row> in(String file, String text) {
        var table = new TextRows(file);
        long number = 0;
        long headerLine = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            number++;
            if (line.length() > LONGEST_LINE) {
                continue;
            }
            String plain = DECORATION.matcher(line).replaceAll("").replace('\u00A0', ' ');
            if (table.readHeader(plain.replace('|', ' '))) {
                headerLine = number;
            } else if (table.header != null) {
                table.readRow(table.header, plain, number);
            }
        }
        if (table.rows.isEmpty() && headerLine > 0) {
            throw new BadInputException(file, headerLine, "a header but no results");
        }
        if (table.rows.isEmpty() && LOG_LINE.matcher(text).find()) {
            throw new BadInputException(
                    file, number, "a JMH log that never reached its table of results; the run was cut short or failed");
        }
        return table.rows;
    }

    static boolean isHeader(String line) {
        return line.length() <= LONGEST_LINE && HEADER.matcher(line).find();
    }

    private boolean readHeader(String line) {
        Matcher match = HEADER.matcher(line);
        if (!match.find()) {
            return false;
        }
        List<MatchResult> names = PARAM.matcher(line)
                .region(match.start(1), match.end(1))
                .results()
                .toList();
        List<String> fixed = List.of(
                CsvRows.BENCHMARK,
                CsvRows.MODE,
                CsvRows.THREADS,
                CsvRows.SAMPLES,
                CsvRows.SCORE,
                CsvRows.ERROR,
                CsvRows.UNIT);
        Map<Integer, String> params = new HashMap<>();
        names.forEach(name -> params.put(fixed.size() + params.size(), name.group(1)));
        header = new CsvRows.Header(
                fixed.stream().collect(Collectors.toMap(name -> name, fixed::indexOf)),
                params,
                fixed.size() + names.size(),
                true);
        hasThreads = match.group(2) != null;
        nameColumn = words(line.substring(0, match.start())).size();
        paramEnds = names.stream().map(MatchResult::end).toList();
        return true;
    }

    private void readRow(CsvRows.Header columns, String line, long number) {
        String spaced = line.replace('|', ' ');
        Optional<MatchResult> found = MODE.matcher(spaced).results().reduce((earlier, later) -> later);
        if (found.isEmpty()) {
            return;
        }
        MatchResult mode = found.get();
        List<String> left = words(spaced.substring(0, mode.start()));
        if (left.size() <= nameColumn || (left.size() > nameColumn + 1 && paramEnds.isEmpty())) {
            // Prose below a table may happen to hold a mode's name.
            return;
        }
        try {
            String name = left.get(nameColumn);
            List<String> cells = new ArrayList<>(List.of(name, mode.group()));
            cells.addAll(figures(spaced.substring(mode.end())));
            params(line.substring(0, mode.start()), name, left.subList(nameColumn + 1, left.size()))
                    .forEach(value -> cells.add(value.equals("N/A") ? "" : value));
            rows.add(new CsvRows.Row(number, columns, cells));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file, number, String.valueOf(e.getMessage()));
        }
    }

    /** The threads, the count, the score, the error and the unit. */
    private List<String> figures(String text) {
        List<String> words = new ArrayList<>(words(text));
        if (words.size() < (hasThreads ? 3 : 2) || words.get(words.size() - 1).matches("[\\d.,]+|±")) {
            throw new IllegalArgumentException("the row has no score or no unit; is the file truncated?");
        }
        String unit = words.remove(words.size() - 1);
        String threads = hasThreads ? words.remove(0) : "";
        boolean counted = words.size() > 1
                && words.get(0).matches("\\d+")
                && !isPlusMinus(
                        words.get(1),
                        words.size() == 3
                                && !ABOUT.matcher(words.get(1) + words.get(2)).matches());
        String count = counted ? words.remove(0) : "";
        Matcher about = ABOUT.matcher(String.join(" ", words));
        if (about.lookingAt()) {
            return List.of(threads, count, roughly(about.group(1)), "", unit);
        }
        // Whatever stands between the score and its error was a ± before some console garbled it.
        List<String> numbers = words.stream()
                .flatMap(word -> Arrays.stream(word.split("±|\\+/?-", -1)))
                .filter(word ->
                        word.equals("NaN") || word.equals("∞") || word.chars().anyMatch(Character::isDigit))
                .toList();
        if (numbers.isEmpty() || numbers.size() > 2) {
            throw new IllegalArgumentException(
                    Printable.quoted(text.strip()) + " is not a count, a score, an error and a unit");
        }
        return List.of(threads, count, numbers.get(0), numbers.size() == 2 ? numbers.get(1) : "", unit);
    }

    private static boolean isPlusMinus(String word, boolean beforeTheLastNumber) {
        return beforeTheLastNumber && word.chars().noneMatch(Character::isDigit) && !word.equals("NaN");
    }

    /** A power whose exponent a console has garbled is unknown. */
    private static String roughly(String power) {
        if (power.equals("0")) {
            return power;
        }
        var exponent = new StringBuilder();
        power.substring(2)
                .chars()
                .forEach(c -> exponent.append(
                        c == '⁻'
                                ? "-"
                                : SUPERSCRIPTS.indexOf(c) < 0 ? "?" : Integer.toString(SUPERSCRIPTS.indexOf(c))));
        return exponent.toString().matches("-?\\d+") ? ROUGHLY + "1e" + exponent : "";
    }

    /** Values with spaces in them are told apart by Markdown's bars, or by where their right-aligned headings end. */
    private List<String> params(String beforeMode, String name, List<String> words) {
        if (words.size() == paramEnds.size()) {
            return words;
        }
        int start = beforeMode.indexOf(name) + name.length();
        List<String> cells = List.of(beforeMode.substring(start).split("\\|", -1));
        if (cells.size() == paramEnds.size() + 2) {
            return cells.subList(1, cells.size() - 1).stream()
                    .map(String::strip)
                    .toList();
        }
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
