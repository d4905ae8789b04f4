package solitairebench.report.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import solitairebench.analysis.Change;
import solitairebench.analysis.Pair;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Timing;
import solitairebench.analysis.Timings;
import solitairebench.analysis.Words;
import solitairebench.report.charts.Plot;
import solitairebench.results.RunInfo;

/** The charts of rankings and of comparisons. */
public final class Plots {
    public static final int MOST_SERIES = 60;
    static final String PER_OPERATION = "Time per operation";

    private Plots() {}

    /** The ratios of a table, with the table's own intervals. */
    public static Plot ratios(Ranking ranking) {
        boolean perOperation = ranking.group().isPerOperation();
        List<Plot.Series> series = ranking.lines().stream()
                .limit(MOST_SERIES)
                .map(line -> {
                    String label = line.result().score().isRough()
                            ? "rounded"
                            : Words.number(ranking.ratioOf(line).value()) + "×"
                                    + (perOperation ? "\n" + Words.time(line.seconds()) : "");
                    List<Double> forks = Timings.forkRatios(
                                    line.rival(), ranking.baseline().timing())
                            .boxed()
                            .toList();
                    return new Plot.Series(
                            line.implementation(),
                            List.of(point(0, ranking.ratioOf(line), label, forks.size() < 2 ? List.of() : forks)));
                })
                .toList();
        String baseline = ranking.baseline().implementation();
        String subtitle = (perOperation ? "On the right: the ratio, and the time per " + ranking.noun() + ". " : "")
                + (series.get(0).points().get(0).forks().isEmpty() ? "" : "Dots are single JVMs. ")
                + (ranking.lines().size() > MOST_SERIES ? "The first " + MOST_SERIES + " are shown." : "");
        return Plot.ranking(
                ranking.title(),
                subtitle,
                Plot.Quantity.RATIO,
                "Time over that of " + (baseline.length() > 14 ? "the baseline" : baseline),
                series);
    }

    public static Optional<Plot> throughput(Ranking ranking) {
        List<Plot.Series> series = ranking.lines().stream()
                .limit(MOST_SERIES)
                .map(entry -> new Plot.Series(
                        entry.implementation(),
                        List.of(new Plot.Point(
                                0,
                                entry.throughput(),
                                entry.timing().spread(),
                                entry.result().score().isRough() ? "rounded" : Words.rate(entry.throughput()),
                                List.of()))))
                .toList();
        return Optional.of(Plot.ranking(
                        ranking.title() + ", throughput", "", Plot.Quantity.PER_SECOND, "Throughput", series))
                .filter(plot -> ranking.group().isPerOperation());
    }

    static List<Plot> beforeAndAfter(List<Change> changes, Function<Change, String> names) {
        List<Plot.Series> times = new ArrayList<>();
        List<Plot.Series> ratios = new ArrayList<>();
        for (Change change :
                changes.stream().filter(Change::isCompared).limit(MOST_SERIES).toList()) {
            String name = names.apply(change);
            String look = change.subject().param(RunInfo.STRATEGY_PARAM);
            Pair pair = change.pair();
            times.add(new Plot.Series(
                    name + ", old",
                    look,
                    List.of(point(0, pair.before().seconds(), pair.before().timing()))));
            times.add(new Plot.Series(
                    name + ", new",
                    look,
                    List.of(point(0, pair.after().seconds(), pair.after().timing()))));
            ratios.add(new Plot.Series(name, look, List.of(point(0, change.ratio()))));
        }
        return ratios.isEmpty()
                ? List.of()
                : List.of(
                        Plot.ranking("New over old", "", Plot.Quantity.RATIO, "New time over old", ratios),
                        Plot.ranking(
                                "Before and after",
                                "Times include the machine's drift, which cancels in the ratio.",
                                Plot.Quantity.SECONDS,
                                PER_OPERATION,
                                times));
    }

    public static Plot.Point point(double x, double seconds, Timing timing) {
        return new Plot.Point(x, seconds, timing.spread(), Words.time(seconds), List.of());
    }

    public static Plot.Point point(double x, Ratio ratio) {
        return point(x, ratio, Words.number(ratio.value()), List.of());
    }

    private static Plot.Point point(double x, Ratio ratio, String label, List<Double> forks) {
        return new Plot.Point(x, ratio.value(), ratio.high() / ratio.value(), label, forks);
    }
}
