package solitairebench.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solitairebench.analysis.Change;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.CostCurve;
import solitairebench.analysis.Group;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Timing;
import solitairebench.analysis.Timings;
import solitairebench.analysis.Words;
import solitairebench.report.charts.Plot;
import solitairebench.results.Facts;
import solitairebench.results.RunInfo;
import solitairebench.text.Printable;

/** Decides what a report's charts show. */
final class Plots {
    private static final int MOST_SERIES = 60;
    private static final String PER_OPERATION = "Time per operation";
    private static final String BARS = "Bars are 95% intervals.";
    private static final Pattern SIZE =
            Pattern.compile("(?i)(-?\\d[\\d_]{0,18}(?:\\.\\d{1,15})?(?:e\\d{1,2})?) ?(?:([kmg])(i?b|i)?|b)?");

    private record Sweep(String title, String axis) {}

    private Plots() {}

    /** The ratios of a table, with the table's own intervals. */
    static Plot ratios(String title, GroupView view, Group group) {
        Timing baseline = group.find(group.baseline()).orElseThrow().timing();
        List<Plot.Series> series = group.entries().stream()
                .limit(MOST_SERIES)
                .map(entry -> {
                    String label = Words.number(entry.ratio().value()) + "×"
                            + (view.isPerOperation() ? "\n" + Words.time(entry.seconds()) : "");
                    List<Double> forks =
                            Timings.forkRatios(entry.rival(), baseline).boxed().toList();
                    return new Plot.Series(
                            entry.implementation(),
                            List.of(point(entry.ratio(), label, forks.size() < 2 ? List.of() : forks)));
                })
                .toList();
        String subtitle =
                (view.isPerOperation() ? "On the right: the ratio, and the time per " + view.noun() + ". " : "")
                        + (group.entries().stream()
                                        .anyMatch(entry -> entry.ratio().hasInterval())
                                ? BARS
                                : "No error is known.")
                        + (series.get(0).points().get(0).forks().isEmpty() ? "" : " Dots are single JVMs.")
                        + (group.entries().size() > MOST_SERIES ? " The fastest " + MOST_SERIES + " are shown." : "");
        return Plot.ranking(
                title,
                subtitle,
                Plot.Quantity.RATIO,
                "Time over that of " + (group.baseline().length() > 14 ? "the baseline" : group.baseline()),
                series);
    }

    static List<Plot> throughput(GroupView view) {
        List<Plot.Series> series = view.group().entries().stream()
                .limit(MOST_SERIES)
                .map(entry -> new Plot.Series(
                        entry.implementation(),
                        List.of(new Plot.Point(
                                0,
                                1 / entry.seconds(),
                                entry.timing().spread(),
                                Words.rate(1 / entry.seconds()),
                                List.of()))))
                .toList();
        return view.isPerOperation()
                ? List.of(Plot.ranking(
                        view.title() + ", throughput", BARS, Plot.Quantity.PER_SECOND, "Throughput", series))
                : List.of();
    }

    static List<Plot> beforeAndAfter(Comparison comparison) {
        List<Plot.Series> times = new ArrayList<>();
        List<Plot.Series> ratios = new ArrayList<>();
        for (Change change : comparison.changes().stream()
                .filter(Change::isCompared)
                .limit(MOST_SERIES)
                .toList()) {
            String name = GroupView.titleOf(change.subject());
            String look = change.subject().param(RunInfo.STRATEGY_PARAM);
            times.add(new Plot.Series(
                    name + ", old",
                    look,
                    List.of(point(
                            0,
                            change.pair().before().seconds(),
                            change.pair().before().timing()))));
            times.add(new Plot.Series(
                    name + ", new",
                    look,
                    List.of(point(
                            0,
                            change.pair().after().seconds(),
                            change.pair().after().timing()))));
            ratios.add(new Plot.Series(name, look, List.of(point(change.ratio()))));
        }
        String drift = "These bars include the machine's drift, which cancels in the ratio.";
        return ratios.isEmpty()
                ? List.of()
                : List.of(
                        Plot.ranking(
                                "New over old",
                                "Bars are the intervals of the table.",
                                Plot.Quantity.RATIO,
                                "New time over old",
                                ratios),
                        Plot.ranking("Before and after", drift, Plot.Quantity.SECONDS, PER_OPERATION, times));
    }

    static Plot byJvm(JvmView view) {
        List<Plot.Series> series = view.strategies().stream()
                .flatMap(strategy -> view.byLabel().keySet().stream()
                        .skip(1)
                        .flatMap(label -> view.ratio(strategy, label).stream()
                                .map(ratio ->
                                        new Plot.Series(strategy + ", " + label, strategy, List.of(point(ratio))))))
                .limit(MOST_SERIES)
                .toList();
        return Plot.ranking(
                view.title(),
                BARS,
                Plot.Quantity.RATIO,
                "Time over that under " + Printable.shortened(view.firstLabel(), 14),
                series);
    }

    /** Lines over each parameter that is a size, and over each axis of a run's scale study. */
    static Stream<Plot> lines(List<GroupView> views) {
        Map<Sweep, Map<String, NavigableMap<Double, Group.Entry>>> sweeps = new LinkedHashMap<>();
        for (GroupView view : views.stream().filter(GroupView::isPerOperation).toList()) {
            for (Group.Entry entry : view.group().entries()) {
                placesOf(view, entry)
                        .forEach((sweep, x) -> sweeps.computeIfAbsent(sweep, unseen -> new TreeMap<>())
                                .computeIfAbsent(
                                        sweep.axis.equals(view.group()
                                                        .key()
                                                        .dimension()
                                                        .param())
                                                ? entry.result().cell().method()
                                                : entry.implementation(),
                                        unseen -> new TreeMap<>())
                                .putIfAbsent(x, entry));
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

    private static Map<Sweep, Double> placesOf(GroupView view, Group.Entry entry) {
        Map<Sweep, Double> places = new LinkedHashMap<>();
        view.workload()
                .ifPresent(workload -> workload.axes()
                        .forEach((axis, value) -> places.put(
                                new Sweep(workload.puzzle() + view.variant(""), axis), value.doubleValue())));
        entry.result()
                .cell()
                .params()
                .forEach((name, value) -> size(value)
                        .ifPresent(x -> places.put(
                                new Sweep(view.group().key().without(name).title(), name), x)));
        return places;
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
                                .map(at -> point(
                                        at.getKey(),
                                        at.getValue().seconds(),
                                        at.getValue().timing()))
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
                .anyMatch(entry -> entry.result().facts().heapBytes() > 0);
        for (Group.Entry entry : view.group().entries()) {
            Facts facts = entry.result().facts();
            List<Plot.Point> curve = CostCurve.meanOf(facts.cold()).stream()
                    .map(point ->
                            new Plot.Point((double) point.operations(), point.seconds(), Double.NaN, "", List.of()))
                    .toList();
            if (!curve.isEmpty()) {
                cold.add(new Plot.Series(entry.implementation(), curve));
            }
            double bytes = heaps ? facts.heapBytes() : facts.retainedBytes();
            if (bytes >= 0) {
                memory.add(new Plot.Series(
                        entry.implementation(),
                        List.of(point(Math.max(1024, bytes), entry.seconds(), entry.timing()))));
            }
        }
        return Stream.of(
                        new Plot(
                                Plot.Kind.LINES,
                                view.title() + " from a cold start",
                                "The total time in a new JVM, with construction and class loading.",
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
                                "Time per " + view.noun(),
                                memory))
                .filter(plot -> plot.series().size() > 1 && view.isPerOperation())
                .toList();
    }

    private static Plot.Point point(double x, double seconds, Timing timing) {
        return new Plot.Point(x, seconds, timing.spread(), Words.time(seconds), List.of());
    }

    private static Plot.Point point(Ratio ratio) {
        return point(ratio, Words.number(ratio.value()), List.of());
    }

    private static Plot.Point point(Ratio ratio, String label, List<Double> forks) {
        return new Plot.Point(0, ratio.value(), ratio.high() / ratio.value(), label, forks);
    }
}
