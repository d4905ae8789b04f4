package solitairebench.results.jmh;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solitairebench.results.Facts;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.text.Printable;

/** Finds the benchmarks that failed in a JMH log. JMH leaves them out of its table, and still exits with 0. */
final class JmhLog {
    private static final Pattern EVENT = Pattern.compile(
            "# Benchmark: (?<name>[\\w.$]+)"
                    + "|# Parameters: \\((?<params>.*)\\)"
                    + "|<failure>\\s*(?:\\[\\w+]\\s*)*(?<cause>.*)"
                    + "|<(?<death>(?:failure:|forked VM failed|failed to invoke the VM|host VM has been interrupted|binary link had failed)[^>\\r\\n]*)");

    private JmhLog() {}

    /** A failure has no mode, as it counts for every one. */
    static Collection<Result> failures(String file, String text) {
        List<Result> failures = new ArrayList<>();
        Result.Key cell = null;
        long line = 1;
        int counted = 0;
        for (Matcher event = EVENT.matcher(text); event.find(); ) {
            if (event.group("name") != null) {
                cell = new Result.Key(event.group("name"), "", 1, new TreeMap<>());
            } else if (cell != null && event.group("params") != null) {
                for (String param : event.group("params").split(", (?=[\\w$]+ = )", -1)) {
                    String[] parts = param.split(" = ", 2);
                    cell.params().put(parts[0], parts[parts.length - 1]);
                }
            } else if (cell != null) {
                String cause = Objects.requireNonNullElse(event.group("cause"), event.group("death"));
                line += text.substring(counted, event.start())
                        .chars()
                        .filter(c -> c == '\n')
                        .count();
                counted = event.start();
                failures.add(new Result(
                        new Result.Source(file, line),
                        cell,
                        new Result.Outcome(RunInfo.Status.FAILED, Printable.shortened(cause, 200)),
                        Result.Score.NONE,
                        Result.Settings.UNKNOWN,
                        Facts.NONE));
                cell = null;
            }
        }
        return failures;
    }
}
