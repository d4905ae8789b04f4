import static java.util.Map.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import solitairebench.analysis.Group;
import solitairebench.analysis.Grouping;
import solitairebench.analysis.Leaderboard;
import solitairebench.analysis.Timings;
import solitairebench.analysis.Words;
import solitairebench.cli.Glossaries;
import solitairebench.layouts.DiffPage;
import solitairebench.report.document.Table;
import solitairebench.report.runs.RunFacts;
import solitairebench.results.Dataset;
import solitairebench.results.Machine;
import solitairebench.results.RunInfo;
import solitairebench.results.jmh.Datasets;
import solitairebench.suite.Suite;

/**
 * Rewrites the figures in the README and the manual from the runs in {@code results}, and keeps only the charts that are
 * shown. Each block lies between the comments {@code <!-- name -->} and {@code <!-- /name -->}.
 */
@NullMarked
public final class UpdateDocs {
    private static final Path REFERENCE = Path.of("results", "reference");
    private static final List<Path> RUNS = Stream.of("", "-knapsack", "-edit-distance", "-tour", "-wildcard")
            .map(search -> Path.of(REFERENCE + search))
            .toList();
    /** The README's own example has a run of its own, which is in none of the tables. */
    private static final Path EXAMPLE = Path.of(REFERENCE + "-example");

    private static final List<Path> PAGES =
            List.of(Path.of("README.md"), Path.of("docs", "results.md"), Path.of("docs", "method.md"));

    private final Dataset dataset = Datasets.read(REFERENCE);
    private final RunInfo run = dataset.run().orElseThrow();
    private final List<Group> groups = Leaderboard.of(dataset, Grouping.GUESSED).groups();

    private UpdateDocs() {}

    public static void main(String[] args) throws IOException {
        var docs = new UpdateDocs();
        var tables = new CheckTables(REFERENCE);
        var advice = new AdviceText(RUNS.stream().map(UpdateDocs::readWhole).toList());
        Map<String, String> blocks = Map.ofEntries(
                entry("machine", docs.machine()),
                entry("winners", advice.winners()),
                entry("five", docs.five()),
                entry("closing", new AdviceText(List.of(readWhole(EXAMPLE))).closing("Knapsack any-weights")),
                entry("diff", diff()),
                entry("ranges", advice.ranges()),
                entry("yardsticks", advice.yardsticks()),
                entry("variations", tables.variations()),
                entry("patience", docs.headlines(List.of("random", "hard", "dense"))),
                entry("pebble", docs.headlines(List.of("judge-12", "judge-23", "bulk-23"))),
                entry("example", docs.example()),
                entry("native", tables.programs()),
                entry("advice", tables.advice()),
                entry("calibration", tables.calibration()));
        var shown = new StringBuilder();
        for (Path page : PAGES) {
            String text = Files.readString(page);
            for (Map.Entry<String, String> block : blocks.entrySet()) {
                text = Pattern.compile(
                                "(?s)(?<=<!-- " + block.getKey() + " -->\n).*?(?=<!-- /" + block.getKey() + " -->)")
                        .matcher(text)
                        .replaceAll(Matcher.quoteReplacement("\n" + block.getValue() + "\n"));
            }
            Files.writeString(page, text);
            shown.append(text);
        }
        for (Path run : RUNS) {
            keepCharts(run, shown.toString());
        }
        keepCharts(EXAMPLE, shown.toString());
    }

    /** A strategy that failed would merely be absent from the tables, and another would seem to win. */
    private static Dataset readWhole(Path folder) {
        Dataset read = Datasets.read(folder);
        RunInfo facts = read.run().orElseThrow();
        if (!facts.complete() || facts.cells().stream().anyMatch(cell -> cell.status() == RunInfo.Status.FAILED)) {
            throw new IllegalStateException(folder + " is unfinished or has a failed cell, so it is not published");
        }
        return read;
    }

    /** The manual shows a few charts as pictures, and the run's page holds all of its own. */
    private static void keepCharts(Path run, String manual) throws IOException {
        try (Stream<Path> charts =
                Files.exists(run.resolve("charts")) ? Files.list(run.resolve("charts")) : Stream.of()) {
            for (Path chart : charts.toList()) {
                String link = "charts/" + chart.getFileName();
                if (!manual.contains(run.getFileName() + "/" + link)) {
                    Files.delete(chart);
                }
            }
        }
    }

    private String machine() {
        Machine machine = run.machine();
        return "Measured on " + RunFacts.hardware(machine) + ", " + machine.jdk() + ".\n";
    }

    private Group group(String workload) {
        return groups.stream()
                .filter(group -> workload.equals(group.key().params().get(RunInfo.WORKLOAD_PARAM)))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the whole of what the layout rolling changes in the README's example. */
    private static String diff() throws IOException {
        return DiffPage.linesOf(
                        Files.readString(Path.of("src", "examples", "java", "knapsack", "Knapsack.java")),
                        Files.readString(Path.of(EXAMPLE + "-sources", "rolling", "Knapsack.java")))
                .stream()
                .map(line -> (line.sign() + line.text()).stripTrailing() + "\n")
                .collect(Collectors.joining("", "```diff\n", "```\n"));
    }

    /** Returns the README's table of the classic five. */
    private String five() {
        List<List<String>> rows = List.of(
                List.of(
                        "nine-dim",
                        "NineDim",
                        "Recursion, with the results in a nine-dimensional array, one dimension for each pile"),
                List.of(
                        "packed-array",
                        "PackedArray",
                        "Recursion, with the heights packed into one index of a `double[1953125]`"),
                List.of("hash-memo", "HashMemo", "Recursion, with the results in one of fastutil's hash maps"),
                List.of(
                        "bottom-up",
                        "BottomUp",
                        "No recursion: a loop solves every position, in order of total height"),
                List.of("fork-join", "ForkJoin", "The same loop, with each height shared out over a `ForkJoinPool`"));
        return rows.stream()
                .map(row -> "| [`%s`](src/main/java/solitairebench/patience/solvers/%s.java) | %s | %s | %s |\n"
                        .formatted(
                                row.get(0),
                                row.get(1),
                                row.get(2),
                                timeOf(row.get(0), "random"),
                                timeOf(row.get(0), "dense")))
                .collect(Collectors.joining(
                        "", "| Variant | Idea | A shuffled deal | A dense deal |\n|---|---|---:|---:|\n", ""));
    }

    private String timeOf(String strategy, String workload) {
        return Words.time(group(workload).find(strategy).orElseThrow().seconds())
                .replace(' ', '\u00A0');
    }

    /** The classic strategies first, and every time over that of the fastest of them. */
    private String headlines(List<String> workloads) {
        List<Group.Entry> rows = group(workloads.get(0)).entries().stream()
                .sorted(Comparator.comparing(entry -> !Suite.classic().contains(entry.implementation())))
                .toList();
        Table.Builder<Group.Entry> table = Table.of(rows)
                .text(
                        "Strategy",
                        entry -> entry.implementation()
                                + (Suite.classic().contains(entry.implementation()) ? "" : " (tuned)"));
        for (String workload : workloads) {
            Group.Entry best = group(workload)
                    .among(Glossaries.builtIn()::isClassic)
                    .orElseThrow()
                    .entries()
                    .get(0);
            table.number(
                    workload,
                    row -> group(workload)
                            .find(row.implementation())
                            .map(entry -> Words.number(entry.over(best).value()) + "× ("
                                    + Words.time(entry.seconds()).replace(' ', '\u00A0') + ")")
                            .orElse("declines"));
        }
        return CheckTables.markdown(table.quantity(
                "Heap on " + workloads.get(0),
                entry -> entry.result().facts().cell().heapBytes(),
                bytes -> Math.round(bytes / (1 << 20)) + "\u00A0MiB"));
    }

    /** The first rounds of two rivals, and what all their rounds come to. */
    private String example() {
        Group.Entry map = group("random").find("hash-memo").orElseThrow();
        Group.Entry array = group("random").find("packed-array").orElseThrow();
        double[] mapTimes = Timings.forkSeconds(map.result());
        double[] arrayTimes = Timings.forkSeconds(array.result());
        return CheckTables.markdown(Table.of(List.of(0, 1, 2, 3))
                        .number("Round", round -> "" + (round + 1))
                        .quantity("hash-memo", round -> mapTimes[round], Words::time)
                        .quantity("packed-array", round -> arrayTimes[round], Words::time)
                        .quantity("Ratio", round -> arrayTimes[round] / mapTimes[round], Words::number))
                + "\nAll " + arrayTimes.length + " rounds give a ratio of "
                + Words.number(array.over(map).value())
                + ", with a 95% interval of " + Words.interval(array.over(map)) + ".\n";
    }
}
