package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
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
import solitairebench.layouts.description.Layout;
import solitairebench.report.document.CommandText;
import solitairebench.report.document.Style;
import solitairebench.report.runs.AdviceView;
import solitairebench.report.runs.Rerun;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.Machine;
import solitairebench.results.RunFinder;
import solitairebench.results.RunFolder;
import solitairebench.results.RunInfo;
import solitairebench.results.jmh.Datasets;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;
import solitairebench.text.Printable;

@Command(
        name = "choose",
        description = "Recommend the strategy with the least total time within your limits.",
        footerHeading = "%nExample:%n",
        footer = "  solitaire-bench choose --workload dense --solves 1 --max-memory 64m")
final class ChooseCommand implements Commands.Action {
    private static final Path RESULTS = Path.of("results");
    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,15}(?:\\.\\d+)?) ?(?:([kmgt])i?)?b?");

    @Parameters(
            arity = "0..1",
            paramLabel = "RUN",
            description = "Default: your newest run of all the strategies in question, else results/reference.")
    @Nullable
    Path run;

    @Mixin
    FieldOptions field = new FieldOptions();

    @Option(names = "--workload", required = true, paramLabel = "NAME", description = "The one most like your inputs.")
    String workload;

    @Option(
            names = "--solves",
            paramLabel = "N",
            description = "Operations (inputs, or batches of boards) in one JVM (default: 1000).")
    long solves = 1000;

    @Option(
            names = "--max-memory",
            paramLabel = "SIZE",
            description = "Your heap (-Xmx), such as 64m or 2g. The JVM needs more beside it.")
    @Nullable
    String maxMemory;

    @Option(names = "--cores", paramLabel = "N", description = "The cores that you can use.")
    @Nullable
    Integer cores;

    @Option(
            names = "--jvm",
            paramLabel = "LABEL",
            description = "One of a run's --jvm configurations (default: its first).")
    @Nullable
    String jvm;

    @Override
    public int run(InputStream stdin, Output output) {
        BadInputException.requireRange("--solves", solves, 1, Advisor.MOST_SOLVES);
        BadInputException.requireRange("--cores", cores == null ? 1 : cores, 1, 1_000_000);
        Style style = field.styles.applyTo(output);
        field.puzzle = field.puzzle.isEmpty() ? puzzleOfWorkload() : field.puzzle;
        List<String> builtIn = builtIn();
        // Plug-ins are known only once the run is.
        List<String> named = field.strategies.ids.stream()
                .filter(id -> !id.equals(Suite.CLASSIC))
                .toList();
        List<String> ids = Suite.select(field.strategies.ids, Stream.concat(builtIn.stream(), named.stream()));
        var question = new Advice.Question(
                field.puzzle, workload, solves, maxMemory == null ? null : bytes(maxMemory), cores, ids, jvm);
        List<String> rivals = ids.isEmpty() ? builtIn : ids;
        Path folder = run != null ? run : newestFor(question, rivals);
        Dataset dataset = Datasets.read(folder);
        RunInfo info = dataset.run().orElseThrow(() -> lacking(folder + " is not a run folder with a run.json"));
        if (!info.hasPlainScores()) {
            throw lacking(folder + " was made with " + String.join(" and ", info.unusualSettings())
                    + ", so its scores are not times per operation");
        }
        Suite.requireKnown(
                "strategy",
                ids,
                Stream.concat(
                        builtIn.stream(),
                        info.cells().stream()
                                .filter(cell -> cell.puzzle().equals(field.puzzle))
                                .map(CellInfo::strategy)));
        Suite.requireKnown(
                "--jvm label",
                Stream.ofNullable(jvm).toList(),
                info.jvms().stream().map(RunInfo.JvmInfo::label));
        Advice advice = Advisor.advise(dataset, question, rivals)
                .orElseThrow(() -> lacking(folder + " has no measurements of " + field.puzzle + " " + workload
                        + (field.strategies.ids.isEmpty() ? "" : " for " + Words.list(field.strategies.ids))));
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
        AdviceView.print(advice, info, Glossaries.builtIn(), style, output);
        return advice.recommended() == null ? Exit.FAILED : Exit.OK;
    }

    /** Returns the built-in puzzles that the user may mean. Any other name is that of a recurrence, which only a run knows. */
    private List<String> builtIn() {
        return Suite.NAMES.contains(field.puzzle)
                ? Suite.named(field.puzzle).catalogue().ids()
                : Arrays.stream(Layout.values()).map(Layout::id).toList();
    }

    /** A run that was named knows best. */
    private String puzzleOfWorkload() {
        Map<String, Set<String>> owners = new LinkedHashMap<>();
        BiConsumer<String, String> add = (name, owner) ->
                owners.computeIfAbsent(name, unseen -> new TreeSet<>()).add(owner);
        Stream<RunInfo.WorkloadInfo> measured = run == null
                ? RunFinder.workloads(RESULTS).filter(RunInfo.WorkloadInfo::isOfARecurrence)
                : Stream.of(new RunFolder(run))
                        .filter(RunFolder::hasInfo)
                        .flatMap(folder -> folder.readInfo().workloads().stream());
        measured.forEach(known -> add.accept(known.name(), known.puzzle()));
        if (run == null || !owners.containsKey(workload)) {
            for (Suite<?> suite : Suite.all()) {
                suite.puzzle()
                        .workloads()
                        .forEach(
                                known -> add.accept(known.name(), suite.puzzle().name()));
                add.accept(RunInfo.INPUT_WORKLOAD, suite.puzzle().name());
            }
        }
        Suite.requireKnown("workload", List.of(workload), owners.keySet().stream());
        List<String> puzzles = List.copyOf(owners.getOrDefault(workload, Set.of()));
        if (puzzles.size() > 1) {
            throw new BadInputException(
                    Words.list(puzzles) + " can each have the workload " + workload + "; pass --puzzle");
        }
        return puzzles.get(0);
    }

    /** Advice from a run of some strategies would crown whichever happened to be measured. */
    private Path newestFor(Advice.Question question, List<String> rivals) {
        return RunFinder.newest(
                        RESULTS,
                        info -> info.hasPlainScores()
                                && question.cellsIn(info).stream()
                                        .map(CellInfo::strategy)
                                        .toList()
                                        .containsAll(rivals))
                .orElseThrow(() -> lacking("no run in results measured all of " + Words.list(rivals) + " on " + workload
                        + "; name fewer with --strategy, or pass a run folder"));
    }

    private BadInputException lacking(String problem) {
        boolean builtIn = Suite.NAMES.contains(field.puzzle)
                && Glossaries.builtIn().workloads().contains(workload)
                && field.strategies.ids.stream()
                        .allMatch(id -> id.equals(Suite.CLASSIC) || builtIn().contains(id));
        return builtIn
                ? new BadInputException(
                        problem + ". To measure it, run:",
                        List.of("  " + CommandText.here(Rerun.fresh(workload, field.strategies.ids))))
                : new BadInputException(problem + ". Measure it with bench first.");
    }

    /** Reads a size as {@code -Xmx} does: the units are binary, and a bare number is bytes. */
    private static long bytes(String size) {
        Matcher match = SIZE.matcher(size.strip());
        if (!match.matches()) {
            throw new BadInputException("--max-memory is a size such as 64m or 2g, not " + Printable.quoted(size));
        }
        int power = match.group(2) == null ? 0 : "kmgt".indexOf(match.group(2).toLowerCase(Locale.ROOT)) + 1;
        return (long) (Double.parseDouble(match.group(1)) * Math.pow(1024, power));
    }
}
