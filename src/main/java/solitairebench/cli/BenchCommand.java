package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Grouping;
import solitairebench.bench.Launcher;
import solitairebench.bench.plan.Preset;
import solitairebench.bench.plan.Request;
import solitairebench.report.Format;
import solitairebench.report.Report;
import solitairebench.report.ReportFolder;
import solitairebench.results.Dataset;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;
import solitairebench.text.Printable;

@Command(
        description = "Check and measure the strategies, and write a run folder with CSV, charts and a report.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  solitaire-bench bench",
            "  solitaire-bench bench --puzzle patience --input my-deals.txt",
            "  solitaire-bench bench --plugin Mine.java --against Old.java --workload random",
            "  solitaire-bench bench --workload hard --jvm g1=-XX:+UseG1GC --jvm parallel=-XX:+UseParallelGC",
            "  solitaire-bench bench --strategy sweep --workload hard -- -f 10 -prof stack"
        })
final class BenchCommand implements Commands.Action {
    private static final Pattern TIME = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?) ?(s|m|min|h)?");

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "smoke (no evidence), quick (the default; under 6 minutes) or full (under 45).")
    Preset preset = Preset.QUICK;

    @Option(names = "--puzzle", paramLabel = "P", description = "patience or pebble (default: both).")
    @Nullable
    String puzzle;

    @Mixin
    StrategyFilter strategies = new StrategyFilter();

    @Option(
            names = "--workload",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            paramLabel = "NAME",
            description = "Only these.")
    List<String> workloads = new ArrayList<>();

    @Option(names = "--input", paramLabel = "FILE", description = "Your own deals or boards, as the workload 'input'.")
    @Nullable
    Path input;

    @Mixin
    ShapeOptions shape;

    @Option(names = "--seed", paramLabel = "S", description = "The seed of the workloads (default: 2005).")
    long seed = Workload.DEFAULT_SEED;

    @Option(names = "--out", paramLabel = "DIR", description = "The run folder (default: results/<timestamp>).")
    @Nullable
    Path out;

    @Option(
            names = "--time",
            paramLabel = "TIME",
            description = "Run as many rounds as fit in this time, such as 90s or 10m.")
    @Nullable
    String time;

    @Option(names = "--sequential", description = "Run forks one after another, instead of in turns.")
    boolean sequential;

    @Option(
            names = "--jvm",
            paramLabel = "LABEL=SPEC",
            description = "Measure under this JDK home, these flags, or both. Repeatable.")
    List<String> jvms = new ArrayList<>();

    @Option(names = "--profile", description = "Add a flame graph and the hottest lines of each cell.")
    boolean profile;

    @Mixin
    PluginOption plugins;

    @Option(
            names = "--against",
            paramLabel = "OLD",
            description = "Compare with an earlier version of the plug-in or, without one, of this jar.")
    @Nullable
    Path against;

    @Mixin
    GateOptions gate;

    @Parameters(paramLabel = "JMH-OPTION", description = "After --, plain JMH options, which override the preset's.")
    List<String> jmhOptions = new ArrayList<>();

    @Override
    public int run(InputStream stdin, Output output) {
        if (input != null && puzzle == null) {
            throw new BadInputException("--input needs --puzzle patience or --puzzle pebble");
        }
        if (input == null && shape.isGiven()) {
            throw new BadInputException("--piles and --depth describe the deals of --input, which is missing");
        }
        if (against == null && gate.isGiven()) {
            throw new BadInputException("--threshold and --strict judge a comparison with --against, which is missing");
        }
        List<Suite<?>> suites = puzzle == null ? Suite.all() : List.of(shape.suite(puzzle));
        var request = new Request(
                preset,
                suites,
                strategies.ids,
                workloads,
                input,
                seed,
                out,
                plugins.files,
                jvms,
                against,
                gate.threshold(),
                time == null ? null : duration(time),
                sequential,
                profile,
                jmhOptions,
                Main.class);
        Launcher.Outcome outcome =
                Launcher.run(request, output, folder -> output.tell("Provisional"), folder -> ReportFolder.writeTables(reportOf(folder), folder));
        Report report = reportOf(outcome.folder());
        boolean failed = outcome.failed();
        Optional<Comparison> comparison = report.comparison();
        if (comparison.isPresent()) {
            report.cautions().forEach(output::warn);
            failed = gate.fails(comparison.get(), Format.TEXT, output);
            output.print(report.profilesAsText());
        } else {
            report.print(Format.TEXT, output);
        }
        ReportCommand.writePage(report, outcome.folder(), output);
        return Exit.of(failed, outcome.leftOut());
    }

    private static Report reportOf(Path folder) {
        return new Report(Dataset.read(folder), Grouping.GUESSED);
    }

    private static Duration duration(String text) {
        Matcher match = TIME.matcher(text.strip());
        if (!match.matches() || Double.parseDouble(match.group(1)) == 0) {
            throw new BadInputException("--time is a duration such as 90s, 10m or 1h, not " + Printable.quoted(text));
        }
        int seconds = match.group(2) == null
                ? 1
                : switch (match.group(2)) {
                    case "h" -> 3600;
                    case "s" -> 1;
                    default -> 60;
                };
        return Duration.ofMillis(Math.round(1000 * seconds * Double.parseDouble(match.group(1))));
    }
}
