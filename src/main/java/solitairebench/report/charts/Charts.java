package solitairebench.report.charts;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.block.BlockBorder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import solitairebench.analysis.Words;
import solitairebench.text.Printable;

/** Lays out a {@link Plot} with JFreeChart. Times are points on a log axis, since a bar there has no honest start. */
final class Charts {
    static final int WIDTH = 860;

    private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    private static final Color INK = new Color(0x222222);
    private static final Color GRID = new Color(0xE2E2E2);
    private static final int LONGEST_NAME = 38;

    /** A wider error bar runs off the chart instead of squeezing all the others. */
    private static final double WIDEST_SPREAD = 4;

    private final Plot plot;
    private final Palette palette;

    Charts(Plot plot, Palette palette) {
        this.plot = plot;
        this.palette = palette;
    }

    int height() {
        int rows = plot.series().size();
        return plot.kind() == Plot.Kind.RANKING ? 130 + rows * (rows > 12 ? 22 : 34) : 440 + rows * 9;
    }

    JFreeChart build() {
        boolean ranking = plot.kind() == Plot.Kind.RANKING;
        XYPlot area = ranking
                ? new XYPlot(data(), timeAxis(), nameAxis(), renderer())
                : new XYPlot(data(), numberAxis(), timeAxis(), renderer());
        if (ranking) {
            labelTimes(area);
        }
        for (ValueAxis axis : List.of(area.getDomainAxis(), area.getRangeAxis())) {
            axis.setLabelFont(TEXT);
            axis.setTickLabelFont(TEXT);
            axis.setTickLabelPaint(INK);
        }
        area.setOutlineVisible(false);
        area.setDomainGridlinePaint(GRID);
        area.setRangeGridlinePaint(GRID);
        area.setDomainGridlineStroke(new BasicStroke(1));
        area.setRangeGridlineStroke(new BasicStroke(1));
        area.setRangeGridlinesVisible(!ranking);

        var chart = new JFreeChart(null, TEXT, area, !ranking);
        chart.setBackgroundPaint(Color.WHITE);
        chart.setPadding(new RectangleInsets(8, 8, 4, 28));
        chart.setTitle(heading(plot.title(), 150, TEXT.deriveFont(Font.BOLD, 16)));
        chart.addSubtitle(0, heading(plot.subtitle(), 200, TEXT));
        if (!ranking) {
            chart.getLegend().setItemFont(TEXT);
            chart.getLegend().setFrame(BlockBorder.NONE);
            chart.getLegend().setItemLabelPadding(new RectangleInsets(2, 4, 2, 14));
        }
        return chart;
    }

    private static TextTitle heading(String text, int limit, Font font) {
        var title = new TextTitle(Printable.shortened(text, limit), font);
        title.setPaint(INK);
        title.setHorizontalAlignment(HorizontalAlignment.LEFT);
        title.setTextAlignment(HorizontalAlignment.LEFT);
        return title;
    }

    private XYIntervalSeriesCollection data() {
        var data = new XYIntervalSeriesCollection();
        for (int row = 0; row < plot.series().size(); row++) {
            var series = new XYIntervalSeries(row);
            for (Plot.Point point : points(plot.series().get(row)).toList()) {
                double time = point.seconds();
                double spread = spread(point, 1e6);
                if (plot.kind() == Plot.Kind.RANKING) {
                    series.add(time, time / spread, time * spread, row, row, row);
                } else {
                    series.add(point.x(), point.x(), point.x(), time, time / spread, time * spread);
                }
            }
            data.addSeries(series);
        }
        return data;
    }

    private XYErrorRenderer renderer() {
        var renderer = new XYErrorRenderer();
        renderer.setDrawXError(plot.kind() == Plot.Kind.RANKING);
        renderer.setDrawYError(plot.kind() != Plot.Kind.RANKING);
        renderer.setDefaultLinesVisible(plot.kind() == Plot.Kind.LINES);
        renderer.setCapLength(8);
        renderer.setErrorStroke(new BasicStroke(1.4f));
        renderer.setLegendItemLabelGenerator((data, row) -> name(plot.series().get(row)));
        for (int row = 0; row < plot.series().size(); row++) {
            renderer.setSeriesPaint(row, palette.colour(plot.series().get(row).name()));
            renderer.setSeriesShape(row, palette.marker(plot.series().get(row).name()));
            renderer.setSeriesStroke(row, new BasicStroke(2));
        }
        return renderer;
    }

    private ValueAxis timeAxis() {
        double low = allPoints()
                .mapToDouble(point -> point.seconds() / spread(point, WIDEST_SPREAD))
                .min()
                .orElse(1e-3);
        double high = allPoints()
                .mapToDouble(point -> point.seconds() * spread(point, WIDEST_SPREAD))
                .max()
                .orElse(1);
        double margin = Math.max(1.25, Math.pow(high / low, 0.04));
        // A ranking prints each time to the right of its bar.
        double top = high * (plot.kind() == Plot.Kind.RANKING ? Math.pow(margin, 4) : margin);
        double[] ticks = LabelledLogAxis.roundValues(low / margin, top, 10);
        return new LabelledLogAxis(
                plot.timeLabel() + " (log scale; less is better)", low / margin, top, ticks, Words::time);
    }

    private ValueAxis nameAxis() {
        var axis = new SymbolAxis(null, plot.series().stream().map(Charts::name).toArray(String[]::new));
        axis.setGridBandsVisible(false);
        axis.setInverted(true);
        axis.setAutoTickUnitSelection(false);
        axis.setRange(-0.9, plot.series().size() - 0.5);
        return axis;
    }

    private ValueAxis numberAxis() {
        double[] values =
                allPoints().mapToDouble(Plot.Point::x).distinct().sorted().toArray();
        String label = Printable.shortened(plot.xLabel(), 80);
        double low = values.length == 0 ? 1 : values[0];
        double high = values.length == 0 ? 1 : values[values.length - 1];
        if (plot.kind() == Plot.Kind.MEMORY) {
            return new LabelledLogAxis(
                    label + " (log scale)",
                    low / 3,
                    high * 3,
                    LabelledLogAxis.roundValues(low / 3, high * 3, 4),
                    Words::bytes);
        }
        if (low > 0 && high / low >= 20) {
            double[] ticks = LabelledLogAxis.roundValues(low / 1.3, high * 1.3, 10);
            return new LabelledLogAxis(label + " (log scale)", low / 1.3, high * 1.3, ticks, Words::number);
        }
        var axis = new NumberAxis(label);
        axis.setAutoRangeIncludesZero(false);
        if (Arrays.stream(values).allMatch(value -> value == Math.rint(value))) {
            axis.setStandardTickUnits(NumberAxis.createIntegerTickUnits(Locale.ROOT));
        }
        return axis;
    }

    private void labelTimes(XYPlot area) {
        for (int row = 0; row < plot.series().size(); row++) {
            Optional<Plot.Point> point = points(plot.series().get(row)).findFirst();
            var label = new XYTextAnnotation(
                    point.map(known -> "\u00A0\u00A0\u00A0" + Words.time(known.seconds()))
                            .orElse("\u00A0no usable score"),
                    point.map(known -> known.seconds() * spread(known, WIDEST_SPREAD))
                            .orElse(area.getDomainAxis().getLowerBound()),
                    row);
            label.setFont(TEXT);
            label.setPaint(INK);
            boolean barRunsOff = point.isPresent() && point.get().spread() > WIDEST_SPREAD;
            label.setTextAnchor(barRunsOff ? TextAnchor.BOTTOM_LEFT : TextAnchor.CENTER_LEFT);
            area.addAnnotation(label);
        }
    }

    private Stream<Plot.Point> allPoints() {
        return plot.series().stream().flatMap(Charts::points);
    }

    /** Times that no clock could measure would overflow the axis. */
    private static Stream<Plot.Point> points(Plot.Series series) {
        return series.points().stream().filter(point -> point.seconds() > 1e-30 && point.seconds() < 1e30);
    }

    private static double spread(Plot.Point point, double limit) {
        return Double.isNaN(point.spread()) ? 1 : Math.min(limit, point.spread());
    }

    private static String name(Plot.Series series) {
        return Printable.shortened(series.name(), LONGEST_NAME);
    }
}
