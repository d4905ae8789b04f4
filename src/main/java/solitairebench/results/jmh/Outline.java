package solitairebench.results.jmh;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solitairebench.results.FullNames;
import solitairebench.text.Folders;

/** Follows what stands between the rows of a text: its headings, and what a JMH log says of threads. */
final class Outline {
    private static final Pattern MARKDOWN = Pattern.compile("(#+)\\s+(.{1,80}?)[\\s#:]*");
    private static final Pattern LABEL = Pattern.compile("([^|]{1,80}?):");
    private static final Pattern BARE_WORDS = Pattern.compile("\\p{L}[\\p{L}\\d ]{0,29}");
    static final Pattern LOG_LINE =
            Pattern.compile("# (JMH version|VM version|Threads|Benchmark|Run progress|Fork):|# Run complete");
    private static final Pattern THREADS = Pattern.compile("# Threads: (\\d{1,9}) thread");
    private static final Pattern BENCHMARK = Pattern.compile("# Benchmark: ([\\w.$]+)");

    /** Below every level that Markdown has. */
    private static final int LABEL_LEVEL = 7;

    private final NavigableMap<Integer, String> headings = new TreeMap<>();
    private final Map<String, String> threadsOfBenchmarks = new HashMap<>();
    private String threads = "";
    private long headingLine;
    private long runLine;
    private boolean inLog;
    private boolean hasRows;

    /** Takes a line that is neither blank, nor a header, nor a row. */
    void pass(String line, long number) {
        runLine = number;
        if (LOG_LINE.matcher(line).find()) {
            readLog(line);
        } else if (!inLog) {
            readHeading(line.strip(), number);
        }
    }

    /** A log ends at its table's header. */
    void beginTable(long number) {
        if (!inLog) {
            forgetThreads();
        }
        inLog = false;
        runLine = number;
    }

    Row.Context placeOfRow() {
        hasRows = true;
        return new Row.Context(List.copyOf(headings.values()), headingLine, runLine);
    }

    /** Returns nothing where no log has said. */
    String threadsOf(String benchmark) {
        return threadsOfBenchmarks.entrySet().stream()
                .filter(known -> FullNames.standsFor(benchmark.split(":", 2)[0], known.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(threads);
    }

    private void readLog(String line) {
        if (!inLog) {
            forgetThreads();
        }
        inLog = true;
        THREADS.matcher(line).results().forEach(count -> threads = count.group(1));
        BENCHMARK.matcher(line).results().forEach(name -> threadsOfBenchmarks.put(name.group(1), threads));
    }

    private void forgetThreads() {
        threads = "";
        threadsOfBenchmarks.clear();
    }

    private void readHeading(String line, long number) {
        Matcher markdown = MARKDOWN.matcher(line);
        Matcher label = LABEL.matcher(line);
        int below = hasRows ? LABEL_LEVEL : Math.max(LABEL_LEVEL, headings.isEmpty() ? 0 : headings.lastKey() + 1);
        if (markdown.matches()) {
            open(markdown.group(1).length(), markdown.group(2), number);
        } else if (label.matches()) {
            open(below, label.group(1), number);
        } else if (BARE_WORDS.matcher(line).matches() && (hasRows || headings.isEmpty())) {
            open(below, line, number);
        }
    }

    private void open(int level, String words, long number) {
        headings.tailMap(level).clear();
        headings.put(level, Folders.hidden(words));
        headingLine = number;
        hasRows = false;
    }
}
