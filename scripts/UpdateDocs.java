import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import solitairebench.analysis.Group;
import solitairebench.analysis.Grouping;
import solitairebench.analysis.Leaderboard;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.report.AdviceView;
import solitairebench.report.Markdown;
import solitairebench.report.Section;
import solitairebench.report.Table;
import solitairebench.results.Dataset;
import solitairebench.results.Machine;
import solitairebench.results.RunInfo;
import solitairebench.suite.Suite;

/**
 * Rewrites the figures in the README and the manual from {@code results/reference}, and keeps only the charts that they
 * show. Each block lies between the comments {@code <!-- name -->} and {@code <!-- /name -->}.
 */
@NullMarked
public final class UpdateDocs {
    private static final Path REFERENCE = Path.of("results", "reference");
    private static final List<Path> PAGES =
            List.of(Path.of("README.md"), Path.of("docs", "results.md"), Path.of("docs", "method.md"));

    /** The columns of the README's table of strategies that hold figures, from its third on. */
    private static final List<String> HEADLINES = List.of("patience random", "patience dense", "pebble judge-23");

    private final Dataset dataset = Dataset.read(REFERENCE);
    private final RunInfo run = dataset.run().orElseThrow();
    private final List<Group.Entry> entries =
            Leaderboard.of(dataset.results(), Grouping.GUESSED).entries().toList();

    private UpdateDocs() {}

    public static void main(String[] args) throws IOException {
        var docs = new UpdateDocs();
        var tables = new CheckTables(REFERENCE);
        Section picks = AdviceView.usualCases(docs.run, docs.dataset.results());
        Map<String, UnaryOperator<String>> blocks = Map.of(
                "machine", old -> docs.machine(),
                "strategies", docs::withFigures,
                "picks", old -> Markdown.render(List.of(new Section("", List.of(), picks.table(), picks.items()))),
                "times", old -> docs.times(),
                "native", old -> tables.programs(),
                "advice", old -> tables.advice(),
                "heaps", old -> tables.heaps(),
                "calibration", old -> tables.calibration(docs.entries));
        for (Path page : PAGES) {
            String text = Files.readString(page);
            for (Map.Entry<String, UnaryOperator<String>> block : blocks.entrySet()) {
                text = Pattern.compile(
                                "(?s)(?<=<!-- " + block.getKey() + " -->\n).*?(?=<!-- /" + block.getKey() + " -->)")
                        .matcher(text)
                        .replaceAll(
                                old -> Matcher.quoteReplacement(block.getValue().apply(old.group()) + "\n"));
            }
            Files.writeString(page, text);
            keepCharts(text);
        }
        try (Stream<Path> files = Files.list(REFERENCE)) {
            for (Path file : files.filter(file -> file.toString().matches(".*\\.(png|svg)"))
                    .toList()) {
                Files.delete(file);
            }
        }
    }

    private static void keepCharts(String page) throws IOException {
        for (MatchResult chart : Pattern.compile("reference/charts/([\\w-]+\\.png)")
                .matcher(page)
                .results()
                .toList()) {
            Path kept = Files.createDirectories(REFERENCE.resolve("charts")).resolve(chart.group(1));
            if (!Files.exists(kept)) {
                Files.copy(REFERENCE.resolve(chart.group(1)), kept);
            }
        }
    }

    private String machine() {
        Machine machine = run.machine();
        return "Measured with the `" + run.preset() + "` preset on " + machine.cpu() + ", " + machine.cores()
                + " cores, " + machine.jdk() + ".\n";
    }

    private Optional<Group.Entry> entry(String workload, String strategy) {
        return entries.stream()
                .filter(entry -> entry.implementation().equals(strategy)
                        && requireNonNull(entry.result().own())
                                .workload()
                                .title()
                                .equals(workload))
                .findFirst();
    }

    /** The words of that table are written by hand, and stay. */
    private String withFigures(String table) {
        return table.strip()
                .lines()
                .map(line -> {
                    String[] cells = line.split(" \\| ", -1);
                    for (int i = 0; i < HEADLINES.size() && line.startsWith("| `"); i++) {
                        cells[2 + i] = entry(HEADLINES.get(i), cells[0].replaceAll("[|` ]", ""))
                                .map(entry -> (Words.time(entry.seconds()) + ", "
                                                + (requireNonNull(requireNonNull(entry.result()
                                                                        .own())
                                                                .cell()
                                                                .heapBytes())
                                                        >> 20)
                                                + " MiB")
                                        .replaceAll("(?<=\\d) ", "\u00A0"))
                                .orElse("-");
                    }
                    return String.join(" | ", cells) + "\n";
                })
                .collect(Collectors.joining());
    }

    private String times() {
        List<Section> sections = new ArrayList<>();
        for (Suite<?> suite : Suite.all()) {
            Table.Builder<String> table =
                    Table.of(suite.catalogue().ids()).text(suite.puzzle().name(), id -> id);
            for (RunInfo.WorkloadInfo workload : run.workloads()) {
                if (workload.puzzle().equals(suite.puzzle().name())
                        && (!workload.scaleOnly() || workload.name().equals("wide"))) {
                    table.number(
                            workload.name(),
                            id -> entry(workload.title(), id)
                                    .map(UpdateDocs::timeAndRatio)
                                    .orElse("declined"));
                }
            }
            sections.add(Section.of(table.build()));
        }
        return Markdown.render(sections);
    }

    private static String timeAndRatio(Group.Entry entry) {
        Ratio ratio = entry.ratio();
        return Words.time(entry.seconds())
                + (ratio.halfWidth() == 0
                        ? ""
                        : " (" + Words.number(ratio.value()) + "× ±" + Words.percent(ratio.halfWidth()) + ")");
    }
}
