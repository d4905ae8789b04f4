package solitairebench.report.runs;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.analysis.Group;
import solitairebench.analysis.Words;
import solitairebench.report.charts.Plot;
import solitairebench.report.views.Plots;
import solitairebench.results.RunInfo;

/**
 * What one run found on one puzzle, in one JVM.
 *
 * @param variant the run and the JVM, in brackets, where there are several
 * @param views its workloads, the most typical first
 */
public record PuzzleView(Glossary.PuzzleTerms puzzle, String variant, List<WorkloadView> views) {
    /** So many columns fit a chart on a phone. */
    private static final int MOST_HEADLINES = 4;

    public static List<PuzzleView> of(List<WorkloadView> views, Glossary glossary) {
        return views.stream()
                .filter(view -> !view.isOld() && !view.group().entries().isEmpty())
                .collect(Collectors.groupingBy(
                        view -> view.group().key().without(RunInfo.WORKLOAD_PARAM),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(same -> new PuzzleView(
                        glossary.puzzle(same.get(0).workload().puzzle()),
                        same.get(0).variant(same.get(0).group().key()),
                        same))
                .toList();
    }

    public String title() {
        return puzzle.title() + variant;
    }

    /** The workloads that stand for it at the top of a report: all of a few, or else those of every preset. */
    public List<WorkloadView> headlines() {
        List<WorkloadView> main =
                views.stream().filter(view -> !view.workload().scaleOnly()).toList();
        return views.size() <= MOST_HEADLINES || main.isEmpty() ? views : main;
    }

    /** Each strategy once, the classic ones first. */
    public List<Group.Entry> strategies() {
        return List.copyOf(views.stream()
                .flatMap(view -> view.group().entries().stream().sorted(Comparator.comparing(view::isOutsider)))
                .filter(entry -> !entry.result().facts().cell().extraThreadCount())
                .collect(Collectors.toMap(
                        WorkloadView::strategyOf, entry -> entry, (first, later) -> first, LinkedHashMap::new))
                .values());
    }

    /** Strategies by workloads. It is the one chart that shows the winner changing. */
    public Optional<Plot> overview(Glossary glossary) {
        boolean hasClassic =
                headlines().stream().anyMatch(view -> view.contest().isPresent());
        // All its squares are on one scale, so a workload that the classic strategies do not contest has no column.
        List<WorkloadView> columns = headlines().stream()
                .filter(view -> !hasClassic || view.contest().isPresent())
                .limit(MOST_HEADLINES)
                .toList();
        List<Plot.Series> rows = strategies().stream()
                .filter(entry -> columns.stream()
                        .anyMatch(view ->
                                view.entryOf(WorkloadView.strategyOf(entry)).isPresent()))
                .limit(Plots.MOST_SERIES)
                .map(entry -> new Plot.Series(
                        rowName(entry, hasClassic && !glossary.isClassic(entry.result()), glossary),
                        IntStream.range(0, columns.size())
                                .boxed()
                                .flatMap(column ->
                                        square(columns.get(column), column, WorkloadView.strategyOf(entry)).stream())
                                .toList()))
                .toList();
        String best = hasClassic ? "the fastest classic strategy" : "the fastest";
        String subtitle = "Time over that of " + best
                + ". Blue marks it, and any too close to tell from it."
                + (columns.stream().anyMatch(view -> view.workload().reachedShare() > 0)
                        ? " Under a workload: the share of the table that it reaches."
                        : "");
        return Optional.of(Plot.grid(
                        title() + ": overview",
                        subtitle,
                        columns.stream().map(PuzzleView::columnName).toList(),
                        rows))
                .filter(plot -> rows.size() > 1);
    }

    private static String rowName(Group.Entry entry, boolean besideClassic, Glossary glossary) {
        int threads = entry.result().facts().cell().threads();
        String kind = besideClassic ? glossary.kindOfOther(entry.result()) : "";
        return Stream.of(entry.implementation() + "\n" + kind, threads > 1 ? "on " + threads + " cores" : "")
                .collect(Collectors.joining(kind.isEmpty() || threads == 1 ? "" : ", "));
    }

    private static String columnName(WorkloadView view) {
        double share = view.workload().reachedShare();
        return view.workload().name() + (Double.isNaN(share) ? "" : "\n" + Words.share(share));
    }

    private static Optional<Plot.Point> square(WorkloadView view, int column, String strategy) {
        Group contest = view.contest().orElse(view.group());
        boolean leads = contest.leaders().stream()
                .anyMatch(leader -> WorkloadView.strategyOf(leader).equals(strategy));
        return view.entryOf(strategy)
                .map(entry -> entry.over(contest.entries().get(0)).value())
                .map(ratio ->
                        new Plot.Point(column, ratio, Double.NaN, Words.twoDigits(ratio) + "×", List.of(), leads));
    }
}
