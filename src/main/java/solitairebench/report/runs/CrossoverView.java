package solitairebench.report.runs;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import solitairebench.analysis.Crossing;
import solitairebench.analysis.Words;
import solitairebench.report.charts.Plot;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;
import solitairebench.report.views.Plots;

/**
 * Where the classic strategies change places on one puzzle, along the share of the table that an operation reaches.
 *
 * @param points the workloads of the study, by that share
 */
public record CrossoverView(PuzzleView puzzle, List<WorkloadView> points) {
    /** Two points are a pair of workloads, not yet a study. */
    private static final int FEWEST_POINTS = 3;

    /** Crossings further apart than this factor give different advice. */
    private static final double APART = 1.5;

    /** One strategy that overtakes another. */
    public record Rivals(String overtaking, String overtaken) {
        String words() {
            return Names.code(overtaking) + " overtakes " + Names.code(overtaken);
        }
    }

    public static List<CrossoverView> of(List<PuzzleView> puzzles) {
        return puzzles.stream()
                .map(puzzle -> new CrossoverView(
                        puzzle,
                        puzzle.views().stream()
                                .filter(view -> view.workload().crossover()
                                        && view.workload().reachedShare() > 0
                                        && view.contest().isPresent())
                                .sorted(Comparator.comparingDouble(
                                        view -> view.workload().reachedShare()))
                                .toList()))
                .filter(study -> study.points.size() >= FEWEST_POINTS)
                .toList();
    }

    public List<String> strategies() {
        return points.stream()
                .flatMap(view -> view.contest().orElseThrow().entries().stream())
                .map(WorkloadView::strategyOf)
                .distinct()
                .toList();
    }

    public static Stream<Rivals> pairsOf(List<String> strategies) {
        return strategies.stream()
                .flatMap(one ->
                        strategies.stream().filter(other -> !other.equals(one)).map(other -> new Rivals(one, other)));
    }

    private List<Crossing.Point<WorkloadView>> ratios(Rivals rivals) {
        return points.stream()
                .flatMap(view -> view
                        .entryOf(rivals.overtaking)
                        .flatMap(one -> view.entryOf(rivals.overtaken).map(one::over))
                        .map(ratio -> new Crossing.Point<>(view, view.workload().reachedShare(), ratio))
                        .stream())
                .toList();
    }

    public List<Crossing<WorkloadView>> crossings(Rivals rivals) {
        return Crossing.along(ratios(rivals));
    }

    /** A sentence for each crossing, in the order of their shares. */
    private List<String> sentences() {
        return pairsOf(strategies())
                .flatMap(rivals ->
                        crossings(rivals).stream().map(crossing -> Map.entry(crossing.x(), sentence(rivals, crossing))))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    private static String sentence(Rivals rivals, Crossing<WorkloadView> crossing) {
        return rivals.words() + " near " + Words.share(crossing.x()) + ": it takes "
                + Words.number(crossing.before().ratio().value()) + " times as long at " + place(crossing.before())
                + " and " + Words.number(crossing.after().ratio().value()) + " times at " + place(crossing.after())
                + ".";
    }

    private static String place(Crossing.Point<WorkloadView> point) {
        boolean clear = point.ratio().isSlower() || point.ratio().isFaster();
        return Words.share(point.x()) + " ("
                + Names.code(point.place().workload().name()) + (clear ? ")" : ", too close to call)");
    }

    public Section section() {
        List<String> crossings = sentences();
        Double table = points.get(0).workload().tableSize();
        String lead = "The table has " + Words.count(Math.round(requireNonNull(table))) + " positions. As one "
                + points.get(0).noun() + " reaches more of them"
                + (crossings.isEmpty()
                        ? ", this run sees no two classic strategies clearly change places."
                        : ", the classic strategies change places:");
        return new Section(puzzle.title() + ": where each wins", List.of(lead), Table.EMPTY, crossings)
                .with(List.of(plot()));
    }

    private Plot plot() {
        List<Plot.Series> lines = strategies().stream()
                .map(strategy -> {
                    List<Plot.Point> line = points.stream()
                            .flatMap(view -> view
                                    .entryOf(strategy)
                                    .map(entry -> Plots.point(view.workload().reachedShare(), view.classicRatio(entry)))
                                    .stream())
                            .toList();
                    int threads = points.stream()
                            .flatMap(view -> view.entryOf(strategy).stream())
                            .mapToInt(entry -> entry.result().facts().threads())
                            .max()
                            .orElse(1);
                    return new Plot.Series(strategy + (threads > 1 ? " (" + threads + " cores)" : ""), strategy, line);
                })
                .toList();
        return new Plot(
                Plot.Kind.SHARES,
                puzzle.title() + ": crossover",
                "The lowest line wins.",
                "Share of the table reached",
                Plot.Quantity.RATIO,
                "Time over the fastest classic",
                lines);
    }

    /** How far the lesson of one puzzle carries to another. */
    private List<String> differencesFrom(CrossoverView other) {
        return pairsOf(strategies().stream()
                        .filter(other.strategies()::contains)
                        .toList())
                .flatMap(rivals -> difference(rivals, other).stream())
                .toList();
    }

    private Optional<String> difference(Rivals rivals, CrossoverView other) {
        Optional<Double> mine = crossings(rivals).stream().findFirst().map(Crossing::x);
        Optional<Double> theirs = other.crossings(rivals).stream().findFirst().map(Crossing::x);
        if (mine.isEmpty() && theirs.isPresent()) {
            return other.difference(rivals, this);
        }
        return mine.filter(share -> theirs.stream().noneMatch(also -> Math.max(share / also, also / share) < APART))
                .map(share -> rivals.words() + " near " + Words.share(share) + " in " + puzzle.title() + ", but "
                        + theirs.map(also -> "near " + Words.share(also)).orElseGet(() -> other.withoutCrossing(rivals))
                        + " in " + other.puzzle.title() + ".");
    }

    /** What holds of two strategies that do not cross. */
    public String withoutCrossing(Rivals rivals) {
        return ratios(rivals).stream().anyMatch(point -> point.ratio().isFaster())
                ? "is never clearly behind it"
                : "is never clearly ahead of it";
    }

    /** Nothing, unless there are studies of two puzzles. */
    public static Section disagreements(List<CrossoverView> studies) {
        Optional<CrossoverView> second = studies.stream()
                .filter(study -> !study.puzzle
                                .puzzle()
                                .equals(studies.get(0).puzzle.puzzle())
                        && study.puzzle.variant().equals(studies.get(0).puzzle.variant()))
                .findFirst();
        return second.map(other -> studies.get(0).differencesFrom(other))
                .map(differences -> new Section(
                        "How far that carries",
                        List.of(
                                differences.isEmpty()
                                        ? "The puzzles agree: their crossings lie within a factor of 1.5."
                                        : "The puzzles disagree, so expect a search of your own to differ as much:"),
                        Table.EMPTY,
                        differences))
                .orElse(Section.of(Table.EMPTY));
    }
}
