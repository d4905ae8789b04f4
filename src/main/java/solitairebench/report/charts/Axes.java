package solitairebench.report.charts;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import solitairebench.analysis.Words;
import solitairebench.text.Printable;

/** The axes of a {@link Plot}. Values are on a log axis, where equal ratios are equal distances. */
final class Axes {
    /** A wider error bar runs off the chart instead of squeezing all the others. */
    static final double WIDEST_SPREAD = 4;

    private static final double HIGHEST_OVER_SHARES = 25;

    private final Plot plot;
    private final boolean narrow;

    Axes(Plot plot, boolean narrow) {
        this.plot = plot;
        this.narrow = narrow;
    }

    private String words(double value) {
        return switch (plot.quantity()) {
            case SECONDS -> Words.time(value);
            case PER_SECOND -> Words.rate(value).replace(" ops", "");
            case RATIO -> Words.number(value);
        };
    }

    ValueAxis values() {
        boolean ranking = plot.kind() == Plot.ChartType.RANKING;
        // Far from the crossings a table loses by hundreds, which would flatten the lines where they meet. Leaving such
        // points out, instead of ending the axis at the limit, keeps a point that is near it whole.
        DoubleStream ends = points().filter(
                        point -> plot.kind() != Plot.ChartType.SHARES || point.value() <= HIGHEST_OVER_SHARES)
                .flatMapToDouble(point -> DoubleStream.of(
                        point.value() / spread(point, WIDEST_SPREAD), point.value() * spread(point, WIDEST_SPREAD)));
        DoubleStream also = plot.quantity() == Plot.Quantity.RATIO
                ? DoubleStream.concat(DoubleStream.of(1), points().flatMapToDouble(Axes::forks))
                : DoubleStream.of();
        DoubleSummaryStatistics range = DoubleStream.concat(ends, also).summaryStatistics();
        double low = range.getCount() == 0 ? 1e-3 : range.getMin();
        double high = range.getCount() == 0 ? 1 : range.getMax();

        double margin = Math.max(1.05, Math.pow(high / low, 0.05));
        double top = high * margin;

        double[] ticks = LabelledLogAxis.roundValues(low / margin, top, 10, ranking ? 6 : 9);
        return new LabelledLogAxis(
                plot.valueLabel() + (narrow && ranking ? "" : " (log scale)"), low / margin, top, ticks, this::words);
    }

    ValueAxis numbers() {
        double[] values =
                points().mapToDouble(Plot.Point::x).distinct().sorted().toArray();
        String label = Printable.shortened(plot.xLabel(), 40);
        double low = values.length == 0 ? 1 : values[0];
        double high = values.length == 0 ? 1 : values[values.length - 1];
        if (plot.kind() == Plot.ChartType.MEMORY) {
            return logAxis(label, low / 1.5, high * 1.5, 2, Words::bytes);
        }
        if (plot.kind() == Plot.ChartType.SHARES) {
            return logAxis(label, low / 1.3, high * 1.3, 10, Words::share);
        }
        if (low > 0 && high / low >= 20) {
            return logAxis(label, low / 1.3, high * 1.3, 10, Words::number);
        }
        var axis = new NumberAxis(label);
        axis.setAutoRangeIncludesZero(false);
        if (Arrays.stream(values).allMatch(value -> value == Math.rint(value))) {
            axis.setStandardTickUnits(NumberAxis.createIntegerTickUnits(Locale.ROOT));
        }
        return axis;
    }

    private int mostTicks() {
        return narrow ? 4 : plot.kind() == Plot.ChartType.SHARES ? 9 : 7;
    }

    private Stream<Plot.Point> points() {
        return plot.series().stream().flatMap(Axes::points);
    }

    /** Values that no clock could measure would overflow the axis. */
    static Stream<Plot.Point> points(Plot.Series series) {
        return series.points().stream().filter(point -> point.value() > 1e-30 && point.value() < 1e30);
    }

    static DoubleStream forks(Plot.Point point) {
        return point.forks().stream()
                .mapToDouble(fork -> fork)
                .filter(fork -> fork > point.value() / WIDEST_SPREAD && fork < point.value() * WIDEST_SPREAD);
    }

    static double spread(Plot.Point point, double limit) {
        return Double.isNaN(point.spread()) ? 1 : Math.min(limit, point.spread());
    }

    private LabelledLogAxis logAxis(String label, double low, double high, int base, DoubleFunction<String> words) {
        return new LabelledLogAxis(
                label + " (log scale)", low, high, LabelledLogAxis.roundValues(low, high, base, mostTicks()), words);
    }
}
