package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solitairebench.analysis.Advice;
import solitairebench.analysis.Advisor;
import solitairebench.analysis.Words;
import solitairebench.bench.plan.Request;
import solitairebench.report.AdviceView;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.Machine;
import solitairebench.results.RunFinder;
import solitairebench.results.RunInfo;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;
import solitairebench.text.Printable;

@Command(
        description = "Recommend the strategy with the least total time within your limits.",
        footerHeading = "%nExample:%n",
        footer = "  solitaire-bench choose --puzzle patience --workload dense --solves 1 --max-memory 64m")
final class ChooseCommand implements Commands.Action {
    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,15}(?:\\.\\d+)?) ?(?:([kmgt])i?)?b?");

    @Parameters(
            arity = "0..1",
            paramLabel = "RUN",
            description = "Default: your newest run of that workload, else results/reference.")
    @Nullable
    Path run;

    @Option(names = "--puzzle", required = true, paramLabel = "P", description = "patience or pebble.")
    String puzzle;

    @Option(names = "--workload", required = true, paramLabel = "NAME", description = "The one most like your inputs.")
    String workload;

    @Option(
            names = "--solves",
            paramLabel = "N",
            description = "Operations (deals, or batches) in one JVM (default: 1000).")
    long solves = 1000;

    @Option(names = "--max-memory", paramLabel = "SIZE", description = "Your -Xmx, such as 64m or 2g.")
    @Nullable
    String maxMemory;

    @Option(names = "--cores", paramLabel = "N", description = "The cores that you can use.")
    @Nullable
    Integer cores;

    @Mixin
    StrategyFilter strategies = new StrategyFilter();

    @Option(
            names = "--jvm",
            paramLabel = "LABEL",
            description = "One of a run's --jvm configurations (default: its first).")
    @Nullable
    String jvm;

    @Mixin
    FormatOption format;

    @Override
    public int run(InputStream stdin, Output output) {
        Commands.requireRange("--solves", solves, 1, Advisor.MOST_SOLVES);
        Commands.requireRange("--cores", cores == null ? 1 : cores, 1, 1_000_000);
        var question = new Advice.Question(
                puzzle, workload, solves, maxMemory == null ? null : bytes(maxMemory), cores, strategies.ids, jvm);
        Path folder = run != null ? run : newestFor(question);
        Dataset dataset = Dataset.read(folder);
        RunInfo info = dataset.run().orElseThrow(() -> lacking(folder + " is not a run folder with a run.json"));
        if (!info.hasPlainScores()) {
            throw lacking(folder + " was made with " + String.join(" and ", info.unusualSettings())
                    + ", so its scores are not times per operation");
        }
        List<String> builtIn = Suite.named(puzzle).catalogue().ids();
        Suite.requireKnown(
                "strategy",
                strategies.ids,
                Stream.concat(
                        builtIn.stream(),
                        info.cells().stream()
                                .filter(cell -> cell.puzzle().equals(puzzle))
                                .map(CellInfo::strategy)));
        Suite.requireKnown(
                "--jvm label",
                Stream.ofNullable(jvm).toList(),
                info.jvms().stream().map(RunInfo.JvmInfo::label));
        Advice advice = Advisor.advise(
                        info, dataset.results(), question, strategies.ids.isEmpty() ? builtIn : strategies.ids)
                .orElseThrow(() -> lacking(folder + " has no measurements of " + puzzle + " " + workload
                        + (strategies.ids.isEmpty() ? "" : " for " + Words.list(strategies.ids))));
        Optional<RunInfo.JvmInfo> used = question.jvmIn(info);
        output.tell("Using the run " + folder
                + used.map(RunInfo.JvmInfo::label)
                        .filter(label -> !label.isEmpty())
                        .map(label -> ", with --jvm " + label)
                        .orElse(""));
        info.caveats().forEach(output::warn);
        List<String> differences = info.machine().differencesFrom(Machine.current());
        if (!differences.isEmpty()) {
            output.warn("that run's machine differs from this one: " + String.join("; ", differences));
        }
        AdviceView.print(advice, format.format, output);
        return advice.recommended() == null ? Exit.FAILED : Exit.OK;
    }

    /** A run that holds all the strategies asked for is better than a newer one that holds some. */
    private Path newestFor(Advice.Question question) {
        Path results = Path.of("results");
        Predicate<RunInfo> answers = info -> info.hasPlainScores()
                && question.cellsIn(info).stream().anyMatch(own -> own.cell().status() == RunInfo.Status.MEASURED);
        return RunFinder.newest(
                        results,
                        answers.and(info -> question.cellsIn(info).stream()
                                .map(own -> own.cell().strategy())
                                .toList()
                                .containsAll(strategies.ids)))
                .or(() -> RunFinder.newest(results, answers))
                .or(() -> RunFinder.newest(results, info -> true))
                .orElseThrow(() -> lacking("results holds no run"));
    }

    private BadInputException lacking(String problem) {
        Suite<?> suite = Suite.named(puzzle);
        String selection = workload.equals(Request.INPUT_WORKLOAD)
                ? "--input FILE"
                : "--workload " + suite.workload(workload).name();
        return new BadInputException(
                problem + ". To measure it, run: solitaire-bench bench --puzzle " + puzzle + " " + selection);
    }

    /** As for {@code -Xmx}, the units are binary and a bare number is bytes. */
    private static long bytes(String size) {
        Matcher match = SIZE.matcher(size.strip());
        if (!match.matches()) {
            throw new BadInputException("--max-memory is a size such as 64m or 2g, not " + Printable.quoted(size));
        }
        int power = match.group(2) == null ? 0 : "kmgt".indexOf(match.group(2).toLowerCase(Locale.ROOT)) + 1;
        return (long) (Double.parseDouble(match.group(1)) * Math.pow(1024, power));
    }
}
