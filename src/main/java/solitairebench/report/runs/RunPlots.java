package solitairebench.report.runs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import solitairebench.analysis.CostCurve;
import solitairebench.analysis.Group;
import solitairebench.report.charts.Plot;
import solitairebench.report.views.Plots;
import solitairebench.report.views.Sweeps;
import solitairebench.results.CellInfo;
import solitairebench.results.RunInfo;

/** The charts of what only a run records: cold starts, heaps, and its workloads' sizes. */
public final class RunPlots {
    private RunPlots() {}

    /** Lines over each axis of the scale study. One that mostly repeats the crossover study is left to that. */
    public static List<Plot> scale(PuzzleView puzzle) {
        var sweeps = new Sweeps();
        for (WorkloadView view : puzzle.views()) {
            view.workload().axes().forEach((axis, x) -> {
                if (view.group().isPerOperation()
                        && puzzle.views().stream()
                                        .filter(other -> other.workload().crossover()
                                                && other.workload().axes().containsKey(axis))
                                        .count()
                                < 2) {
                    view.group().entries().stream()
                            .filter(entry -> !entry.result().facts().cell().extraThreadCount())
                            .forEach(entry ->
                                    sweeps.addAt(view.group().key().without(RunInfo.WORKLOAD_PARAM), axis, x, entry));
                }
            });
        }
        return sweeps.plots(keys -> Collections.nCopies(
                keys.size(), puzzle.views().get(0).workload().puzzle() + puzzle.variant()));
    }

    /** The cold curves and time against memory, where there is a choice to make. */
    public static List<Plot> tradeOffs(WorkloadView view) {
        List<Plot.Series> cold = new ArrayList<>();
        List<Plot.Series> memory = new ArrayList<>();

        for (Group.Entry entry : view.group().entries()) {
            CellInfo facts = entry.result().facts().cell();
            List<Plot.Point> curve = CostCurve.meanOf(facts.cold()).stream()
                    .map(point ->
                            new Plot.Point((double) point.operations(), point.seconds(), Double.NaN, "", List.of()))
                    .toList();
            if (!curve.isEmpty()) {
                cold.add(new Plot.Series(entry.implementation(), curve));
            }
            // What a solver retains says nothing of what it needs during a call, so that never stands in.
            if (facts.heapBytes() != null) {
                memory.add(new Plot.Series(
                        entry.implementation(),
                        List.of(Plots.point(facts.heapBytes().doubleValue(), entry.seconds(), entry.timing()))));
            }
        }
        return Stream.of(
                        new Plot(
                                Plot.ChartType.LINES,
                                view.title() + " from a cold start",
                                "The total time in a new JVM, with construction and class loading.",
                                "Operations",
                                Plot.Quantity.SECONDS,
                                "Total time",
                                cold),
                        new Plot(
                                Plot.ChartType.MEMORY,
                                view.title() + ", time against memory",
                                "Lower left is better.",
                                "Heap needed",
                                Plot.Quantity.SECONDS,
                                "Time per " + view.noun(),
                                memory))
                .filter(plot -> plot.series().size() > 1 && view.group().isPerOperation())
                .toList();
    }
}
