package solitairebench.report.runs;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import solitairebench.analysis.Advice;
import solitairebench.analysis.Change;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Mark;
import solitairebench.analysis.Verdict;
import solitairebench.analysis.Words;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;
import solitairebench.results.CellInfo;
import solitairebench.results.CellName;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;

/** All that a report tells its reader to do next. More time is suggested only where it can settle the question. */
public final class NextSteps {
    static final int ENOUGH_ROUNDS = 10;

    /** More than so many times a run's length is no advice. */
    private static final double MOST_FACTOR = 30;

    /** The half-width of an interval in standard errors, with a little to spare. */
    static final double SPARING = 2.2;

    private NextSteps() {}

    /** What a mark means, and what to do about it in words. A run's commands come from {@link Doubts}. */
    public static String explained(Mark.Kind kind, boolean ofARun) {
        String step = switch (kind) {
            case NOISY -> "an idle machine would narrow it";
            case UNFINISHED_WARM_UP -> "give JMH more warm-up iterations (-wi)";
            case FORKS_DISAGREE, WIDE_INTERVAL, UNTESTED, UNPLACED ->
                ofARun ? "more rounds may clear that" : "run JMH with more forks (-f)";
            case UNCHECKED -> "give it more, and more varied, inputs";
            case ANSWERS_UNCHECKED -> "give --input fewer or smaller inputs";
            case SET_UP_COUNTED -> "if it keeps no answers, set up for every size in the strategy's constructor";
            case ROUNDED -> "run JMH with a smaller unit (-tu), or save JSON";
            case NO_SCORE -> "measure it again";
        };
        return kind.words() + ": " + kind.meaning() + "; " + step + ".";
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

    /** Suggests a run that would settle advice for which this one has too little evidence. {@code choose} takes only a run of all the strategies in question. */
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
