package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Grouping;
import solitairebench.bench.Launcher;
import solitairebench.bench.plan.Preset;
import solitairebench.bench.plan.Request;
import solitairebench.report.Report;
import solitairebench.report.ReportFolder;
import solitairebench.report.document.Format;
import solitairebench.report.document.Section;
import solitairebench.report.document.Style;
import solitairebench.results.RunFolder;
import solitairebench.results.RunInfo;
import solitairebench.results.jmh.Datasets;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;
import solitairebench.text.Printable;

@Command(
        name = "bench",
        description = "Check and measure the strategies, and write a run folder with a report.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  solitaire-bench bench",
            "  solitaire-bench bench --recurrence Wildcard.java --recurrence Inputs.java",
            "  solitaire-bench bench --strategy classic --workload random",
            "  solitaire-bench bench --strategy classic --workload crossover",
            "  solitaire-bench bench --strategy fork-join --workload dense --threads 1,2,4",
            "  solitaire-bench bench --puzzle patience --input my-deals.txt",
            "  solitaire-bench bench --plugin Mine.java --against Old.java --workload random",
            "  solitaire-bench bench --jvm g1=-XX:+UseG1GC --jvm serial=-XX:+UseSerialGC",
            "  solitaire-bench bench --strategy sweep --workload hard -- -f 10 -prof stack"
        })
final class BenchCommand implements Commands.Action {
    private static final Pattern TIME = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?) ?(s|m|min|h)?");

    private static final List<String> NOT_REPEATED =
            List.of("--preset", "--time", "--strategy", "--workload", "--out", "--profile", "--format", "--wide");

    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "smoke (no evidence), quick (the default; 5 minutes) or full (30 minutes).")
    Preset preset = Preset.QUICK;

    @Mixin
    RecurrenceOption recurrence;

    @Mixin
    FieldOptions field = new FieldOptions();

    @Option(
            names = "--workload",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            paramLabel = "NAME",
            description = "Only these; crossover stands for the study of where the classic five change places.")
    List<String> workloads = new ArrayList<>();

    @Option(
            names = "--threads",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            paramLabel = "N",
            description = "Run the parallel strategies on each of these numbers of threads (default: all cores).")
    List<Integer> threads = new ArrayList<>();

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

    @Option(names = "--time", paramLabel = "TIME", description = "How long the whole run may take, such as 90s or 10m.")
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
        Style style = field.styles.applyTo(output);
        Parent.endWithIt();
        if (!recurrence.sources.isEmpty() && (!field.puzzle.isEmpty() || input != null)) {
            throw new BadInputException(
                    "a recurrence makes its own inputs, so --recurrence takes neither --puzzle nor --input");
        }
        if (!recurrence.sources.isEmpty() && against != null && plugins.files.isEmpty()) {
            throw new BadInputException(
                    "--against sets one version of your class against another; give the new one with --plugin");
        }
        if (input != null && field.puzzle.isEmpty()) {
            throw new BadInputException("--input needs --puzzle patience or --puzzle pebble");
        }
        if (input == null && shape.isGiven()) {
            throw new BadInputException("--piles and --depth describe the deals of --input, which is missing");
        }
        if (against == null && gate.isGiven()) {
            throw new BadInputException(
                    "--threshold, --strict and --allow-missing judge a comparison with --against, which is missing");
        }
        threads.forEach(count -> BadInputException.requireRange("--threads", count, 1, SolveCommand.MOST_THREADS));
        List<Suite<?>> suites = field.puzzle.isEmpty() ? Suite.all() : List.of(shape.suite(field.puzzle));
        var request = new Request(
                preset,
                suites,
                recurrence.files(),
                field.strategies.ids,
                workloads,
                threads,
                input,
                seed,
                out,
                plugins.files,
                jvms,
                against,
                gate.threshold(),
                gate.allowMissing,
                time == null ? null : duration(time),
                sequential,
                profile,
                jmhOptions,
                repeatable(),
                Main.class);
        Launcher.FinishedRun outcome = Launcher.run(
                request,
                output,
                folder -> new Style(Format.TEXT, false)
                        .render(reportOf(folder).provisional())
                        .lines()
                        .forEach(output::tell),
                folder -> ReportFolder.writeTables(reportOf(folder), folder),
                unsaved -> new Report(unsaved, Grouping.GUESSED, Glossaries.builtIn()).print(style, true, output));
        Report report = reportOf(outcome.folder());
        Optional<Comparison> comparison = report.comparison();
        boolean failed = outcome.failed();
        if (comparison.isPresent()) {
            failed |= gate.fails(comparison.get(), style, output);
            failed |= gate.lacksAny(
                    Stream.concat(field.strategies.ids.stream(), workloads.stream()), comparison.get(), output);
            output.print(style.isForPeople() && profile ? "\n" + style.render(List.of(report.profiles())) : "");
        } else {
            report.print(style, style.format() == Format.TEXT, output);
        }
        Path sources = new RunFolder(outcome.folder()).sources();
        String page = (Files.exists(sources) ? "The sources are in " + sources + ". " : "") + "The charts are in "
                + ReportCommand.writePage(report, outcome.folder(), output);
        if (style.format() == Format.TEXT) {
            output.print(style.render(List.of(Section.saying(List.of(page)))));
        } else {
            output.tell(page);
        }
        return Exit.of(ReportCommand.isEmpty(report, output) || failed, outcome.leftOut());
    }

    /** All that sets the cells up, for a report to suggest a longer run of some of them. Null if it must not be published. */
    @Nullable
    List<String> repeatable() {
        List<String> words = spec.commandLine().getParseResult().matchedOptions().stream()
                .distinct()
                .filter(option -> !NOT_REPEATED.contains(option.longestName()))
                .flatMap(option -> option.arity().max() == 0
                        ? Stream.of(option.longestName())
                        : option.originalStringValues().stream()
                                .flatMap(value -> Stream.of(option.longestName(), value)))
                .toList();
        return jmhOptions.isEmpty() && RunInfo.isPublishable(words) ? words : null;
    }

    private static Report reportOf(Path folder) {
        return new Report(Datasets.read(folder), Grouping.GUESSED, Glossaries.builtIn());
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
