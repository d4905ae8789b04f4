package solitairebench.report.charts;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.block.BlockBorder;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import solitairebench.text.Lines;
import solitairebench.text.Printable;

/** Lays out a {@link Plot} with JFreeChart. Values are points, since a bar on a log axis has no honest start. */
final class Charts extends Drawing {
    private static final Color GRID = new Color(0xE2E2E2);

    /** How far below its estimate's row a fork's dot lies. */
    private static final double FORK_OFFSET = 0.6;

    private final Palette palette;
    private final boolean ranking;
    private final Axes axes;
    private final List<String> names = new ArrayList<>();

    /** A ranking's names on the left and its values on the right, line by line, and the line of each point. */
    private final List<String> lines = new ArrayList<>();

    private final List<String> values = new ArrayList<>();
    private final List<Integer> places = new ArrayList<>();

    Charts(Plot plot, Palette palette, boolean narrow) {
        super(plot, narrow);

        this.palette = palette;

        this.ranking = plot.kind() == Plot.ChartType.RANKING;
        this.axes = new Axes(plot, narrow);
        for (String name : Printable.distinctlyShortened(
                plot.series().stream().map(Plot.Series::name).toList(), LONGEST_NAME)) {
            List<String> wrapped = Lines.wrap(name, narrow ? (ranking ? 14 : 24) : (ranking ? 26 : 34));
            List<String> value = pointsOf(names.size()).stream()
                    .findFirst()
                    .map(point -> point.label().lines().toList())
                    .orElse(List.of("no score"));
            value = narrow ? value : List.of(String.join(", ", value));
            names.add(String.join("\n", wrapped));
            places.add(lines.size());
            for (int i = 0; i <= Math.max(wrapped.size(), ranking ? value.size() : 0); i++) {
                lines.add(i < wrapped.size() ? wrapped.get(i) : "");
                values.add(i < value.size() ? value.get(i) : "");
            }
        }
    }

    @Override
    int bodyHeight() {
        // Short names share a line of the legend.
        int legend = lines.size()
                - 2 * names.size()
                + names.stream()
                                .mapToInt(name -> 7 * Math.min(34, name.length()) + 50)
                                .sum()
                        / (width() - 150);
        return ranking ? 75 + LINE_HEIGHT * lines.size() : 340 + 18 * legend;
    }

    @Override
    JFreeChart body() {
        XYPlot area = ranking
                ? new XYPlot(data(), axes.values(), new RowAxis(lines), renderer())
                : new XYPlot(data(), axes.numbers(), axes.values(), renderer());
        if (ranking) {
            area.setRangeAxis(1, new RowAxis(values));
            addForks(area);
        }
        if (ranking && plot.quantity() == Plot.Quantity.RATIO) {
            area.addDomainMarker(new ValueMarker(1, INK, new BasicStroke(1)), Layer.BACKGROUND);
        }
        for (ValueAxis axis : List.of(area.getDomainAxis(), area.getRangeAxis(), area.getRangeAxis(ranking ? 1 : 0))) {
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

        chart.setPadding(new RectangleInsets(6, 2, 2, ranking ? 4 : 16));
        if (!ranking) {
            chart.getLegend().setItemFont(TEXT);
            chart.getLegend().setFrame(BlockBorder.NONE);
            chart.getLegend().setItemLabelPadding(new RectangleInsets(2, 4, 2, 14));
        }
        return chart;
    }

    private XYIntervalSeriesCollection data() {
        var data = new XYIntervalSeriesCollection();
        for (int row = 0; row < names.size(); row++) {
            var series = new XYIntervalSeries(row);
            for (Plot.Point point : pointsOf(row)) {
                double value = point.value();
                double spread = Axes.spread(point, 1e6);
                if (ranking) {
                    double place = places.get(row);
                    series.add(value, value / spread, value * spread, place, place, place);
                } else {
                    series.add(point.x(), point.x(), point.x(), value, value / spread, value * spread);
                }
            }
            data.addSeries(series);
        }
        return data;
    }

    private XYErrorRenderer renderer() {
        var renderer = new XYErrorRenderer();
        renderer.setDrawXError(ranking);
        renderer.setDrawYError(!ranking);
        renderer.setDefaultLinesVisible(plot.kind() == Plot.ChartType.LINES || plot.kind() == Plot.ChartType.SHARES);
        renderer.setCapLength(8);
        renderer.setErrorStroke(new BasicStroke(1.4f));
        renderer.setLegendItemLabelGenerator((data, row) -> names.get(row));
        for (int row = 0; row < names.size(); row++) {
            renderer.setSeriesPaint(row, palette.colour(plot.series().get(row).look()));
            renderer.setSeriesShape(row, palette.marker(plot.series().get(row).look()));
            renderer.setSeriesStroke(row, new BasicStroke(2));
        }
        return renderer;
    }

    private void addForks(XYPlot area) {
        var dots = new XYSeries("forks");
        for (int row = 0; row < names.size(); row++) {
            double height = places.get(row) + FORK_OFFSET;
            pointsOf(row).forEach(point -> Axes.forks(point).forEach(fork -> dots.add(fork, height)));
        }
        var renderer = new XYLineAndShapeRenderer(false, true);
        renderer.setSeriesPaint(0, new Color(0x22, 0x22, 0x22, 0x80));
        renderer.setSeriesShape(0, new Rectangle2D.Double(-1, -1.5, 2, 3));
        area.setDataset(1, new XYSeriesCollection(dots));
        area.setRenderer(1, renderer);
    }

    private List<Plot.Point> pointsOf(int row) {
        return Axes.points(plot.series().get(row)).toList();
    }
}
