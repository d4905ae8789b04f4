package solitairebench.report.runs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.analysis.Advice;
import solitairebench.analysis.Change;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Estimate;
import solitairebench.analysis.Group;
import solitairebench.analysis.Mark;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Verdict;
import solitairebench.analysis.Words;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;
import solitairebench.results.CellInfo;
import solitairebench.results.CellName;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;

/** All that a report tells its reader to do next. More time is suggested only where it can settle the question. */
public final class NextSteps {
    private static final int MOST_CALLS_NAMED = 3;
    private static final int ENOUGH_ROUNDS = 10;
    private static final int MOST_ROUNDS = 60;

    /** More than so many times a run's length is no advice. */
    private static final double MOST_FACTOR = 30;

    /** The half-width of an interval in standard errors, with a little to spare. */
    private static final double SPARING = 2.2;

    /** The two fastest on a workload that the run could neither order nor call a tie. */
    private record OpenCall(WorkloadView view, Group.Entry faster, Group.Entry slower) {
        String words() {
            return Names.code(faster.implementation()) + " against " + Names.code(slower.implementation()) + " on "
                    + Names.code(view.workload().name())
                    + view.variant(view.group().key());
        }

        /** Those that would part them or show a tie, if their ratio stayed as it is. */
        double rounds() {
            Estimate estimate = Estimate.of(slower.timing(), faster.timing());
            double gap = Math.abs(Math.log(estimate.value()));
            return Math.min(RunFacts.rounds(faster.result()), RunFacts.rounds(slower.result()))
                    * estimate.evidenceFor(Math.max(gap, Math.log(Ratio.CLOSE) - gap) / SPARING);
        }
    }

    private NextSteps() {}

    /** What a mark means, and what to do about it in words. A run's commands come from {@link #forMarks}. */
    public static String explained(Mark.Kind kind, boolean ofARun) {
        String step = switch (kind) {
            case NOISY -> "an idle machine would narrow it";
            case UNFINISHED_WARM_UP -> "give JMH more warm-up iterations (-wi)";
            case FORKS_DISAGREE, UNTESTED, UNPLACED ->
                ofARun
                        ? "more rounds may clear that, as with -- -f " + ENOUGH_ROUNDS + " after the same bench command"
                        : "run JMH with more forks (-f)";
            case UNCHECKED -> "give it more, and more varied, inputs";
            case ANSWERS_UNCHECKED -> "give --input fewer or smaller inputs";
            case SET_UP_COUNTED -> "if it keeps no answers, set up for every size in the strategy's constructor";
            case ROUNDED -> "run JMH with a smaller unit (-tu), or save JSON";
            case NO_SCORE -> "measure it again";
        };
        return kind.words() + ": " + kind.meaning() + "; " + step + ".";
    }

    /** A command for each kind of mark that one can clear, on the first workload that has it. A short report leaves out the commonest. */
    public static List<Section> forMarks(List<WorkloadView> views, Glossary glossary, boolean all) {
        return Stream.of(
                        forMark(
                                all ? views : List.of(),
                                glossary,
                                Mark.Kind.UNPLACED,
                                "To try to place the rows that are too noisy",
                                "--",
                                "-f",
                                "" + 2 * ENOUGH_ROUNDS),
                        forMark(views, glossary, Mark.Kind.UNTESTED, "To get intervals", "--", "-f", "3"),
                        forMark(
                                views,
                                glossary,
                                Mark.Kind.FORKS_DISAGREE,
                                "To see how its forks differ",
                                "--",
                                "-f",
                                "" + ENOUGH_ROUNDS),
                        forMark(
                                views,
                                glossary,
                                Mark.Kind.UNFINISHED_WARM_UP,
                                "To give it a longer warm-up",
                                "--",
                                "-f",
                                "3",
                                "-wi",
                                "15"))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Section> forMark(
            List<WorkloadView> views, Glossary glossary, Mark.Kind kind, String lead, String... more) {
        Predicate<Group.Entry> marked = line -> line.marks().stream().anyMatch(mark -> mark.kind() == kind);
        return views.stream()
                .filter(view -> view.lines().stream().anyMatch(marked))
                .findFirst()
                .map(view -> new Rerun(view.run(), glossary)
                        .suggest(
                                lead + " on " + view.name(),
                                view.lines().stream()
                                        .filter(marked.or(line -> line.equals(view.baseline())))
                                        .map(line -> CellName.of(line.result()))
                                        .toList(),
                                more));
    }

    public static List<Section> forOpenCalls(List<PuzzleView> puzzles, Glossary glossary) {
        Map<Boolean, List<OpenCall>> calls = puzzles.stream()
                .flatMap(puzzle -> puzzle.headlines().stream())
                .flatMap(NextSteps::openCalls)
                .collect(Collectors.partitioningBy(call -> call.rounds() <= MOST_ROUNDS));
        List<OpenCall> hopeful = calls.getOrDefault(true, List.of());
        List<OpenCall> hopeless = calls.getOrDefault(false, List.of());
        List<Section> sections = new ArrayList<>();
        if (!hopeless.isEmpty()) {
            sections.add(Section.saying(List.of(
                    "Too close to call, and a longer run is unlikely to part them: " + listed(hopeless) + ".")));
        }
        hopeful.stream()
                .findFirst()
                .ifPresent(call -> sections.add(new Rerun(call.view.run(), glossary)
                        .suggest(
                                "Too noisy to call: " + listed(hopeful) + ". To settle "
                                        + (hopeful.size() > 1 ? "the first" : "it"),
                                List.of(CellName.of(call.faster.result()), CellName.of(call.slower.result())),
                                "--",
                                "-f",
                                "" + Math.max(ENOUGH_ROUNDS, (int) Math.ceil(call.rounds())))));
        return sections;
    }

    /** For the first place among the classic strategies, and among all. */
    private static Stream<OpenCall> openCalls(WorkloadView view) {
        return Stream.concat(view.contest().stream(), Stream.of(view.group()))
                .map(Group::entries)
                .filter(entries -> entries.size() > 1)
                .map(entries -> new OpenCall(view, entries.get(0), entries.get(1)))
                .filter(call -> call.slower.over(call.faster).hasInterval()
                        && call.slower.over(call.faster).isUndecided())
                .collect(Collectors.toMap(
                        call -> List.of(CellName.of(call.faster.result()), CellName.of(call.slower.result())),
                        call -> call,
                        (first, again) -> first,
                        LinkedHashMap::new))
                .values()
                .stream();
    }

    private static String listed(List<OpenCall> calls) {
        return calls.stream().limit(MOST_CALLS_NAMED).map(OpenCall::words).collect(Collectors.joining("; "))
                + (calls.size() > MOST_CALLS_NAMED ? "; and " + (calls.size() - MOST_CALLS_NAMED) + " more" : "");
    }

    /** The threshold and the time that would decide a comparison which this one could not. */
    public static List<Section> forComparison(Comparison comparison, Glossary glossary) {
        List<Change> open = comparison.with(Verdict.INCONCLUSIVE);
        Optional<RunInfo> run = comparison
                .sides()
                .against()
                .flatMap(against -> comparison.sides().after().run());
        List<CellName> cells = comparison.with(Change.Gap.NONE).stream()
                .map(change -> CellName.of(change.subject()))
                .toList();
        if (open.isEmpty() || comparison.identical() || comparison.fails()) {
            return List.of();
        }
        if (open.stream().anyMatch(change -> !change.ratio().hasInterval())) {
            return run
                    .map(known -> new Rerun(known, glossary).suggest("To get intervals", cells, "--", "-f", "3"))
                    .stream()
                    .toList();
        }
        double worst = open.stream().mapToDouble(Change::atMost).max().orElseThrow();
        String threshold = "These results would pass at --threshold " + (long) Math.ceil(100 * (worst - 1)) + ". ";
        double factor = Math.max(
                1.5,
                open.stream()
                        .mapToDouble(change -> change.estimate()
                                .evidenceFor(Math.abs(Math.log((1 + comparison.threshold())
                                                / Math.max(1, change.estimate().value())))
                                        / SPARING))
                        .max()
                        .orElseThrow());
        if (factor > MOST_FACTOR) {
            return List.of(Section.saying(List.of(
                    threshold + "A cell lies so near the present one that a longer run is unlikely to decide.")));
        }
        String lead = threshold + "To decide at " + Words.percent(comparison.threshold());
        return List.of(run.filter(known -> known.usage() != null)
                .map(known -> new Rerun(known, glossary)
                        .suggest(
                                lead,
                                cells,
                                "--time",
                                (long) Math.ceil(factor
                                                * requireNonNull(known.usage()).seconds()
                                                / 60) + "m"))
                .orElseGet(() -> Section.saying(List.of(
                        lead + ", measure about " + Words.twoDigits(Math.ceil(factor)) + " times as many forks."))));
    }

    /** For advice that the run has too little evidence for. {@code choose} takes only a run of all the strategies in question. */
    static Section forAdvice(Advice advice, RunInfo run, Glossary glossary) {
        List<CellInfo> rivals = advice.question().cellsIn(run);
        List<CellName> cells = Stream.concat(
                        rivals.stream().map(CellInfo::name),
                        advice.notMeasured().stream()
                                .map(id -> new CellName(advice.question().workload(), id, "", Side.NONE, 0)))
                .toList();
        var rerun = new Rerun(run, glossary);
        if (advice.recommended() == null && !advice.withoutHeap().isEmpty()) {
            return rerun.suggest(
                    "For the heaps, measure again and then ask without naming a run", cells, "--", "-f", "3");
        }
        boolean few = rivals.stream()
                .filter(cell -> cell.strategy().equals(advice.recommended())
                        || advice.undecided().contains(cell.strategy()))
                .anyMatch(cell -> cell.cold().size() < ENOUGH_ROUNDS);
        return advice.undecided().isEmpty() || !few
                ? Section.of(Table.EMPTY)
                : rerun.suggest(
                        "For more evidence, measure again and then ask without naming a run",
                        cells,
                        "--",
                        "-f",
                        "" + 2 * ENOUGH_ROUNDS);
    }
}
