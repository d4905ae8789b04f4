package solitairebench.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.CostCurve;
import solitairebench.analysis.Group;
import solitairebench.analysis.GroupKey;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Timing;
import solitairebench.report.charts.Plot;
import solitairebench.results.Metric;
import solitairebench.results.Result;
import solitairebench.results.RunCell;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;

/** Decides what a report's charts show. */
final class Plots {
    private static final int MOST_SERIES = 60;
    private static final String PER_OPERATION = "Time per operation";
    private static final String BARS = "Bars are 95% intervals.";
    private static final Pattern SIZE =
            Pattern.compile("(?i)(-?\\d[\\d_]{0,18}(?:\\.\\d{1,15})?(?:e\\d{1,2})?) ?(?:([kmg])(i?b|i)?|b)?");

    private record Sweep(String title, String axis) {}

    private Plots() {}

    /** A chart of times and one of throughputs, or one of JMH's scores where those are neither. */
    static List<Plot> rankings(GroupView view) {
        if (!view.isPerOperation()) {
            Metric metric = view.group().entries().get(0).result().primary();
            return List.of(ranking(
                    view,
                    "",
                    Plot.Quantity.SCORE,
                    "JMH's score, " + metric.unit(),
                    entry -> new Plot.Point(
                            0, entry.result().primary().score(), entry.timing().spread(), List.of())));
        }
        return List.of(
                ranking(view, "", Plot.Quantity.SECONDS, "Time per " + noun(view), entry -> point(0, entry)),
                ranking(
                        view,
                        ", throughput",
                        Plot.Quantity.PER_SECOND,
                        "Throughput",
                        entry -> inverse(point(0, entry))));
    }

    private static Plot ranking(
            GroupView view,
            String suffix,
            Plot.Quantity quantity,
            String label,
            Function<Group.Entry, Plot.Point> point) {
        List<Group.Entry> entries = view.group().entries();
        List<Plot.Series> series = entries.stream()
                .limit(MOST_SERIES)
                .map(entry -> new Plot.Series(entry.implementation(), List.of(point.apply(entry))))
                .toList();
        String subtitle = (entries.stream().anyMatch(entry -> entry.timing().hasError()) ? BARS : "No error is known.")
                + (series.get(0).points().get(0).forks().isEmpty() ? "" : " Dots are forks.")
                + (entries.size() > MOST_SERIES ? " The fastest " + MOST_SERIES + " are shown." : "");
        return new Plot(Plot.Kind.RANKING, view.title() + suffix, subtitle, "", quantity, label, series);
    }

    static List<Plot> beforeAndAfter(Comparison comparison) {
        List<Plot.Series> times = new ArrayList<>();
        List<Plot.Series> ratios = new ArrayList<>();
        for (Comparison.Change change : comparison.changes()) {
            Result old = change.before().result();
            Result recent = change.after().result();
            if (old != null && recent != null && ratios.size() < MOST_SERIES) {
                String name = change.title().replaceFirst(" on \\S+", " on");
                times.add(new Plot.Series(
                        name + ", old",
                        Side.OLD.label(),
                        List.of(point(
                                0, change.before().seconds(), change.before().timing(), old))));
                times.add(new Plot.Series(
                        name + ", new",
                        Side.NEW.label(),
                        List.of(point(
                                0, change.after().seconds(), change.after().timing(), recent))));
                ratios.add(new Plot.Series(name, Side.NEW.label(), List.of(point(change.ratio()))));
            }
        }
        return ratios.isEmpty()
                ? List.of()
                : List.of(
                        new Plot(
                                Plot.Kind.RANKING,
                                "Before and after",
                                BARS + " Dots are forks.",
                                "",
                                Plot.Quantity.SECONDS,
                                PER_OPERATION,
                                times),
                        new Plot(
                                Plot.Kind.RANKING,
                                "New over old",
                                "Bars are the intervals of the table.",
                                "",
                                Plot.Quantity.RATIO,
                                "New time over old",
                                ratios));
    }

    static Plot byJvm(JvmView view) {
        List<Plot.Series> series = view.strategies().stream()
                .flatMap(strategy -> view.byLabel().keySet().stream()
                        .skip(1)
                        .flatMap(label -> view.ratio(strategy, label).stream()
                                .map(ratio -> new Plot.Series(strategy + ", " + label, label, List.of(point(ratio))))))
                .limit(MOST_SERIES)
                .toList();
        return new Plot(
                Plot.Kind.RANKING,
                view.title(),
                BARS,
                "",
                Plot.Quantity.RATIO,
                "Time over that under " + view.firstLabel(),
                series);
    }

    /** Lines over each parameter that is a size, and over each axis of a run's scale study. */
    static Stream<Plot> lines(List<GroupView> views) {
        Map<Sweep, Map<String, NavigableMap<Double, Group.Entry>>> sweeps = new LinkedHashMap<>();
        for (GroupView view : views.stream().filter(GroupView::isPerOperation).toList()) {
            GroupKey key = view.group().key();
            for (Group.Entry entry : view.group().entries()) {
                BiConsumer<Sweep, Double> add = (sweep, x) -> sweeps.computeIfAbsent(sweep, unseen -> new TreeMap<>())
                        .computeIfAbsent(
                                sweep.axis.equals(key.dimension().param())
                                        ? entry.result().cell().method()
                                        : entry.implementation(),
                                unseen -> new TreeMap<>())
                        .putIfAbsent(x, entry);
                if (view.workload().isPresent()) {
                    RunInfo.WorkloadInfo workload = view.workload().get();
                    workload.axes()
                            .forEach((axis, value) -> add.accept(
                                    new Sweep(workload.puzzle() + view.variant(""), axis), value.doubleValue()));
                } else {
                    entry.result()
                            .cell()
                            .params()
                            .forEach((name, value) -> size(value)
                                    .ifPresent(x -> add.accept(
                                            new Sweep(key.without(name).title(), name), x)));
                }
            }
        }
        return sweeps.entrySet().stream()
                .filter(sweep -> sweep.getValue().values().stream()
                                .flatMap(line -> line.keySet().stream())
                                .distinct()
                                .count()
                        > 1)
                .map(sweep -> line(sweep.getKey(), sweep.getValue()));
    }

    /** {@code 10K} is ten thousand, while {@code 10KB} and {@code 10KiB} count in 1,024s. */
    private static OptionalDouble size(String value) {
        Matcher match = SIZE.matcher(value);
        if (!match.matches()) {
            return OptionalDouble.empty();
        }
        int power = match.group(2) == null ? 0 : "kmg".indexOf(match.group(2).toLowerCase(Locale.ROOT)) + 1;
        return OptionalDouble.of(Double.parseDouble(match.group(1).replace("_", ""))
                * Math.pow(match.group(3) == null ? 1000 : 1024, power));
    }

    private static Plot line(Sweep sweep, Map<String, NavigableMap<Double, Group.Entry>> lines) {
        List<Plot.Series> series = lines.entrySet().stream()
                .limit(MOST_SERIES)
                .map(line -> new Plot.Series(
                        line.getKey(),
                        line.getValue().entrySet().stream()
                                .map(at -> point(at.getKey(), at.getValue()))
                                .toList()))
                .toList();
        String subtitle = BARS + " A line covers only what was measured."
                + (lines.size() > MOST_SERIES ? " The first " + MOST_SERIES + " by name are shown." : "");
        return new Plot(
                Plot.Kind.LINES,
                sweep.title + " by " + sweep.axis,
                subtitle,
                sweep.axis,
                Plot.Quantity.SECONDS,
                PER_OPERATION,
                series);
    }

    /** The cold curves and time against memory, where there is a choice to make. */
    static List<Plot> tradeOffs(GroupView view) {
        List<Plot.Series> cold = new ArrayList<>();
        List<Plot.Series> memory = new ArrayList<>();
        boolean heaps = view.group().entries().stream()
                .anyMatch(entry -> entry.result().own() != null
                        && entry.result().own().cell().heapBytes() != null);
        for (Group.Entry entry : view.group().entries()) {
            RunCell own = entry.result().own();
            if (own != null && !own.cell().cold().isEmpty()) {
                cold.add(new Plot.Series(
                        entry.implementation(),
                        CostCurve.meanOf(own.cell().cold()).stream()
                                .map(point -> new Plot.Point(
                                        (double) point.operations(), point.seconds(), Double.NaN, List.of()))
                                .toList()));
                Long bytes = heaps ? own.cell().heapBytes() : own.cell().retainedBytes();
                if (bytes != null) {
                    memory.add(new Plot.Series(
                            entry.implementation(), List.of(point(Math.max(1024, bytes.doubleValue()), entry))));
                }
            }
        }
        if (cold.size() < 2 || view.workload().isEmpty() || !view.isPerOperation()) {
            return List.of();
        }
        return Stream.of(
                        new Plot(
                                Plot.Kind.LINES,
                                view.title() + " from a cold start",
                                "The geometric mean of the new JVMs, with construction and class loading.",
                                "Operations",
                                Plot.Quantity.SECONDS,
                                "Total time",
                                cold),
                        new Plot(
                                Plot.Kind.MEMORY,
                                view.title() + ", time against memory",
                                "Lower left is better. " + BARS,
                                heaps ? "Heap needed" : "Retained heap",
                                Plot.Quantity.SECONDS,
                                "Time per " + noun(view),
                                memory))
                .filter(plot -> !plot.series().isEmpty())
                .toList();
    }

    private static String noun(GroupView view) {
        return view.workload().map(RunInfo.WorkloadInfo::operationNoun).orElse("operation");
    }

    private static Plot.Point point(double x, Group.Entry entry) {
        return point(x, entry.seconds(), entry.timing(), entry.result());
    }

    private static Plot.Point point(double x, double seconds, Timing timing, Result result) {
        double[] forks = Timing.forkSeconds(result);
        return new Plot.Point(
                x,
                seconds,
                timing.spread(),
                forks.length < 2 || Double.isNaN(seconds)
                        ? List.of()
                        : Arrays.stream(forks).boxed().toList());
    }

    private static Plot.Point point(Ratio ratio) {
        return new Plot.Point(0, ratio.value(), ratio.high() / ratio.value(), List.of());
    }

    private static Plot.Point inverse(Plot.Point time) {
        return new Plot.Point(
                time.x(),
                1 / time.value(),
                time.spread(),
                time.forks().stream().map(seconds -> 1 / seconds).toList());
    }
}
