package solitairebench.report.runs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.analysis.Crossing;
import solitairebench.analysis.Group;
import solitairebench.analysis.LowerEnvelope;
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

    public static List<CrossoverView> of(List<PuzzleView> puzzles) {
        return puzzles.stream()
                .map(puzzle -> new CrossoverView(
                        puzzle,
                        puzzle.views().stream()
                                .filter(view -> view.workload().crossover()
                                        && shareOf(view) > 0
                                        && view.contest().isPresent())
                                .sorted(Comparator.comparingDouble(CrossoverView::shareOf))
                                .toList()))
                .filter(study -> study.points.size() >= FEWEST_POINTS)
                .toList();
    }

    /** Suggests the study to a run of the classic strategies that lacks it. */
    public static Section lacking(List<PuzzleView> puzzles) {
        boolean classic = puzzles.stream()
                .flatMap(puzzle -> puzzle.views().stream())
                .anyMatch(view -> view.contest().isPresent());
        return classic && of(puzzles).isEmpty()
                ? Section.suggesting(
                        "This run has too few workloads to say at which share of the table each strategy wins. This study does:",
                        Rerun.fresh("crossover", List.of("classic")))
                : Section.of(Table.EMPTY);
    }

    private static double shareOf(WorkloadView view) {
        return view.workload().reachedShare();
    }

    private static Group.Entry winnerOf(WorkloadView view, Predicate<Group.Entry> among) {
        return view.contest().orElseThrow().entries().stream()
                .filter(among)
                .findFirst()
                .orElseThrow();
    }

    private List<String> strategies() {
        return points.stream()
                .flatMap(view -> view.contest().orElseThrow().entries().stream())
                .map(WorkloadView::strategyOf)
                .distinct()
                .toList();
    }

    /** The winner for each range of shares. */
    public Section section() {
        String lead = "A table solver fills "
                + Words.count(Math.round(requireNonNull(points.get(0).workload().tableFilled())))
                + " positions. The fastest classic strategy depends on the share of them that one "
                + points.get(0).noun() + " reaches:";
        List<String> items = new ArrayList<>(ranges(entry -> true).stream()
                .map(range -> words(range) + ". " + reason(range))
                .toList());
        Predicate<Group.Entry> onOneCore =
                entry -> entry.result().facts().cell().threads() == 1;
        if (points.stream().anyMatch(view -> !onOneCore.test(winnerOf(view, entry -> true)))) {
            items.add("On one core, "
                    + ranges(onOneCore).stream().map(CrossoverView::words).collect(joining("; ")) + ".");
        }
        return new Section(puzzle.title() + ": where each wins", List.of(lead), Table.EMPTY, items)
                .with(List.of(plot()));
    }

    private static String words(LowerEnvelope.Range range) {
        return Words.share(range.from()) + " to " + Words.share(range.to()) + ": " + Names.code(range.winner());
    }

    /** The first shares at which two puzzles have different winners, if there are any. */
    public static Section disagreement(List<CrossoverView> studies) {
        if (studies.size() != 2
                || studies.get(0).puzzle.puzzle().equals(studies.get(1).puzzle.puzzle())) {
            return Section.of(Table.EMPTY);
        }
        return studies.get(0).ranges(entry -> true).stream()
                .flatMap(one -> studies.get(1).ranges(entry -> true).stream()
                        .filter(other -> !one.winner().equals(other.winner())
                                && Math.max(one.from(), other.from()) < Math.min(one.to(), other.to()))
                        .map(other -> Section.suggesting(
                                "From " + Words.share(Math.max(one.from(), other.from())) + " to "
                                        + Words.share(Math.min(one.to(), other.to())) + " reached, "
                                        + Names.code(one.winner()) + " wins "
                                        + studies.get(0).puzzle.title() + " and " + Names.code(other.winner())
                                        + " wins "
                                        + studies.get(1).puzzle.title()
                                        + ". So the share alone does not decide. Measure your own search, as this does for an example:",
                                List.of(
                                        "bench",
                                        "--recurrence",
                                        "src/examples/java/Knapsack.java",
                                        "--workload",
                                        "steps-of-50"))))
                .findFirst()
                .orElse(Section.of(Table.EMPTY));
    }

    private List<LowerEnvelope.Range> ranges(Predicate<Group.Entry> among) {
        return LowerEnvelope.of(points.stream()
                        .map(view -> new LowerEnvelope.Times(
                                shareOf(view),
                                view.contest().orElseThrow().entries().stream()
                                        .filter(among)
                                        .collect(Collectors.toMap(
                                                Group.Entry::implementation,
                                                entry -> entry.timing().seconds()))))
                        .toList())
                .stream()
                // A range that is too narrow to print says nothing.
                .filter(range -> !Words.share(range.from()).equals(Words.share(range.to())))
                .toList();
    }

    private String reason(LowerEnvelope.Range range) {
        List<WorkloadView> within = points.stream()
                .filter(view -> shareOf(view) >= range.from() && shareOf(view) <= range.to())
                .filter(view -> winnerOf(view, entry -> true).implementation().equals(range.winner()))
                .toList();
        return within.isEmpty()
                ? "Its curve is the lowest there, but no workload was measured in that range."
                : reason(within.get(within.size() / 2));
    }

    /** A time is the positions visited times the cost of each. The winner is set against the best that visits others. */
    private static String reason(WorkloadView view) {
        List<Group.Entry> five = view.contest().orElseThrow().entries();
        Group.Entry best = five.get(0);
        Stream<Group.Entry> otherKind = five.stream()
                .filter(entry -> !Objects.equals(
                        entry.result().facts().cell().positionsVisited(),
                        best.result().facts().cell().positionsVisited()))
                .limit(1);
        String rivals = Stream.concat(Stream.of(five.get(1)), otherKind)
                .distinct()
                .filter(entry -> !entry.equals(best))
                .map(entry -> "; " + Names.code(entry.implementation()) + " " + work(entry)
                        + (entry.rank() == 1 ? ", too close to call" : ""))
                .collect(Collectors.joining());
        return "At " + Words.share(shareOf(view)) + " it " + work(best) + rivals + ".";
    }

    private static String work(Group.Entry entry) {
        Long visited = entry.result().facts().cell().positionsVisited();
        return visited == null
                ? "takes " + Words.time(entry.seconds())
                : "solves " + Words.number(visited.doubleValue()) + " positions at "
                        + Words.time(WorkloadView.secondsPerPosition(entry)) + " each";
    }

    private static List<Crossing.RatioAt<WorkloadView>> ratios(
            List<WorkloadView> points, String overtaking, String overtaken) {
        return points.stream()
                .flatMap(view -> view
                        .entryOf(overtaking)
                        .flatMap(one -> view.entryOf(overtaken).map(one::over))
                        .map(ratio -> new Crossing.RatioAt<>(view, shareOf(view), ratio))
                        .stream())
                .toList();
    }

    /** A sentence for each crossing of two strategies, in the order of their shares. */
    public Section pairs() {
        return Section.list(
                puzzle.title() + ": who overtakes whom",
                strategies().stream()
                        .flatMap(one -> strategies().stream()
                                .flatMap(other -> Crossing.along(ratios(points, one, other)).stream()
                                        .map(crossing -> Map.entry(crossing.x(), sentence(one, other, crossing)))))
                        .sorted(Map.Entry.comparingByKey())
                        .map(Map.Entry::getValue)
                        .toList());
    }

    private static String sentence(String overtaking, String overtaken, Crossing<WorkloadView> crossing) {
        return Names.code(overtaking) + " overtakes " + Names.code(overtaken) + " near " + Words.share(crossing.x())
                + ": it takes "
                + Words.number(crossing.before().ratio().value()) + " times as long at " + place(crossing.before())
                + " and "
                + Words.number(crossing.after().ratio().value()) + " times at " + place(crossing.after()) + ".";
    }

    private static String place(Crossing.RatioAt<WorkloadView> point) {
        boolean clear = point.ratio().isSlower() || point.ratio().isFaster();
        return Words.share(point.x()) + " ("
                + Names.code(point.place().workload().name()) + (clear ? ")" : ", too close to call)");
    }

    private Plot plot() {
        List<Plot.Series> lines = strategies().stream()
                .map(strategy -> {
                    List<Plot.Point> line = points.stream()
                            .flatMap(view -> view
                                    .entryOf(strategy)
                                    .map(entry -> Plots.point(shareOf(view), view.classicRatio(entry)))
                                    .stream())
                            .toList();
                    int threads = points.stream()
                            .flatMap(view -> view.entryOf(strategy).stream())
                            .mapToInt(entry -> entry.result().facts().cell().threads())
                            .max()
                            .orElse(1);
                    return new Plot.Series(strategy + (threads > 1 ? " (" + threads + " cores)" : ""), strategy, line);
                })
                .toList();
        return new Plot(
                Plot.ChartType.SHARES,
                puzzle.title() + ": crossover",
                "The lowest line wins.",
                "Share of the table reached",
                Plot.Quantity.RATIO,
                "Time over the fastest classic",
                lines);
    }
}
