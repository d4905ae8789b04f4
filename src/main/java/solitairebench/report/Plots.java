package solitairebench.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solitairebench.analysis.CostCurve;
import solitairebench.analysis.Group;
import solitairebench.analysis.GroupKey;
import solitairebench.report.charts.Plot;
import solitairebench.results.RunInfo;

/** Decides what a report's charts show. */
final class Plots {
    private static final int MOST_SERIES = 60;
    private static final String PER_OPERATION = "Time per operation";
    private static final String BARS = "Bars are 95% intervals.";
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,15}(\\.\\d{1,15})?");

    private record Sweep(String title, String axis) {}

    private Plots() {}

    static Plot ranking(GroupView view) {
        List<Group.Entry> entries = view.group().entries();
        String subtitle =
                view.workload().map(workload -> workload.description() + ". ").orElse("")
                        + (entries.stream().anyMatch(entry -> entry.timing().hasError()) ? BARS : "No error is known.")
                        + (entries.size() > MOST_SERIES ? " The fastest " + MOST_SERIES + " are shown." : "");
        List<Plot.Series> series = entries.stream()
                .limit(MOST_SERIES)
                .map(entry -> new Plot.Series(entry.implementation(), List.of(point(0, entry))))
                .toList();
        return new Plot(Plot.Kind.RANKING, view.title(), subtitle, "", timeLabel(view), series);
    }

    /** Lines over each numeric parameter, and over each axis of a run's scale study. */
    static Stream<Plot> lines(List<GroupView> views) {
        Map<Sweep, NavigableMap<Double, GroupView>> sweeps = new LinkedHashMap<>();
        for (GroupView view : views) {
            BiConsumer<Sweep, Double> add = (sweep, x) ->
                    sweeps.computeIfAbsent(sweep, unseen -> new TreeMap<>()).putIfAbsent(x, view);
            GroupKey key = view.group().key();
            key.params().forEach((name, value) -> {
                if (NUMBER.matcher(value).matches()) {
                    add.accept(new Sweep(key.without(name).title(), name), Double.valueOf(value));
                }
            });
            view.workload()
                    .ifPresent(workload -> workload.axes()
                            .forEach((axis, value) ->
                                    add.accept(new Sweep(workload.puzzle(), axis), value.doubleValue())));
        }
        return sweeps.entrySet().stream()
                .filter(sweep -> sweep.getValue().size() > 1)
                .map(sweep -> line(sweep.getKey(), sweep.getValue()));
    }

    private static Plot line(Sweep sweep, NavigableMap<Double, GroupView> views) {
        Map<String, List<Plot.Point>> points = new TreeMap<>();
        views.forEach((x, view) -> view.group()
                .entries()
                .forEach(entry -> points.computeIfAbsent(entry.implementation(), name -> new ArrayList<>())
                        .add(point(x, entry))));
        List<Plot.Series> series = points.entrySet().stream()
                .limit(MOST_SERIES)
                .map(line -> new Plot.Series(line.getKey(), line.getValue()))
                .toList();
        String subtitle = BARS + " A line covers only what was measured."
                + (points.size() > MOST_SERIES ? " The first " + MOST_SERIES + " by name are shown." : "");
        return new Plot(
                Plot.Kind.LINES, sweep.title + " by " + sweep.axis, subtitle, sweep.axis, PER_OPERATION, series);
    }

    /** The cold curves and time against memory, where there is a choice to make. */
    static Stream<Plot> tradeOffs(GroupView view, RunInfo run) {
        List<Plot.Series> cold = new ArrayList<>();
        List<Plot.Series> memory = new ArrayList<>();
        for (Group.Entry entry : view.group().entries()) {
            run.infoOf(entry.result().cell()).ifPresent(cell -> {
                if (cell.retainedBytes() != null && !cell.cold().isEmpty()) {
                    cold.add(new Plot.Series(entry.implementation(), meanCurve(cell.cold())));
                    double bytes = Math.max(1024, cell.retainedBytes().doubleValue());
                    memory.add(new Plot.Series(entry.implementation(), List.of(point(bytes, entry))));
                }
            });
        }
        if (cold.size() < 2
                || view.workload().isEmpty()
                || (view.isScaleOnly() && run.workloads().size() > 1)) {
            return Stream.of();
        }
        return Stream.of(
                new Plot(
                        Plot.Kind.LINES,
                        view.title() + " from a cold start",
                        "The geometric mean of the new JVMs, with construction and class loading.",
                        "Operations",
                        "Total time",
                        cold),
                new Plot(
                        Plot.Kind.MEMORY,
                        view.title() + ", time against memory",
                        "Lower left is better. " + BARS,
                        "Retained heap",
                        timeLabel(view),
                        memory));
    }

    private static List<Plot.Point> meanCurve(List<List<RunInfo.ColdPoint>> curves) {
        return CostCurve.meanOf(curves).stream()
                .map(point -> new Plot.Point((double) point.operations(), point.seconds(), Double.NaN))
                .toList();
    }

    private static String timeLabel(GroupView view) {
        return view.workload()
                .map(workload -> "Time per " + workload.operationNoun())
                .orElse(PER_OPERATION);
    }

    private static Plot.Point point(double x, Group.Entry entry) {
        return new Plot.Point(x, entry.timing().seconds(), entry.timing().spread());
    }
}
