package solitairebench.report.charts;

import java.awt.Color;
import java.awt.Font;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.XYBoxAnnotation;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import solitairebench.text.Printable;

/** A table of ratios in coloured squares: blue for a winner, green below 1, and a deeper orange the slower it is. */
final class HeatMap extends Drawing {
    private static final Color WINNER = new Color(0x0072B2);
    private static final Color FASTER = new Color(0xCDEBDD);
    private static final Color SLOWEST = new Color(0xF0A35E);
    private static final Color SOFT = new Color(0x555555);
    private static final int ROW_HEIGHT = 33;

    /** The colour deepens up to this ratio. */
    private static final double DEEPEST = 100;

    /** These distances are in widths of a square and heights of a row. */
    private static final double GAP = 0.03;

    HeatMap(Plot plot, boolean narrow) {
        super(plot, narrow);
    }

    @Override
    int bodyHeight() {
        return 20 + ROW_HEIGHT * (1 + plot.series().size());
    }

    @Override
    JFreeChart body() {
        int columns = plot.columns().size();
        double namesWidth = narrow ? 92 : 130;
        double squareWidth = (width() - 20 - namesWidth) / columns;
        var area = new XYPlot(
                null,
                axis(-namesWidth / squareWidth, columns),
                axis(-plot.series().size(), 1),
                null);
        area.setOutlineVisible(false);
        area.setDomainGridlinesVisible(false);
        area.setRangeGridlinesVisible(false);
        for (int column = 0; column < columns; column++) {
            name(area, plot.columns().get(column), (int) (squareWidth / 6.2), column + 0.5, 0.5, TextAnchor.CENTER);
        }
        for (int row = 0; row < plot.series().size(); row++) {
            Plot.Series series = plot.series().get(row);
            name(
                    area,
                    series.name(),
                    (int) (namesWidth / 7),
                    -namesWidth / squareWidth,
                    -row - 0.5,
                    TextAnchor.CENTER_LEFT);
            for (int column = 0; column < columns; column++) {
                int x = column;
                square(
                        area,
                        column,
                        -row - 1,
                        Axes.points(series).filter(point -> point.x() == x).findFirst());
            }
        }
        var chart = new JFreeChart(null, TEXT, area, false);
        chart.setPadding(new RectangleInsets(6, 2, 2, 2));
        return chart;
    }

    private static NumberAxis axis(double low, double high) {
        var axis = new NumberAxis();
        axis.setRange(low, high);
        axis.setVisible(false);
        return axis;
    }

    /** Draws a row's name, with its second line in grey. */
    private void name(XYPlot area, String name, int longest, double x, double y, TextAnchor anchor) {
        List<String> lines =
                name.lines().map(line -> Printable.shortened(line, longest)).toList();
        Font font = narrow ? TEXT.deriveFont(11f) : TEXT;
        for (int line = 0; line < lines.size(); line++) {
            area.addAnnotation(text(
                    lines.get(line),
                    x,
                    y + 0.21 * (lines.size() - 1 - 2 * line),
                    font,
                    line == 0 ? INK : SOFT,
                    anchor));
        }
    }

    private void square(XYPlot area, double left, double bottom, Optional<Plot.Point> point) {
        point.ifPresent(known -> area.addAnnotation(new XYBoxAnnotation(
                left + GAP / 2, bottom + GAP, left + 1 - GAP / 2, bottom + 1 - GAP, null, null, colour(known))));
        boolean leads = point.stream().anyMatch(Plot.Point::leads);
        Font font = TEXT.deriveFont(leads ? Font.BOLD : Font.PLAIN, narrow ? 11 : 14);
        area.addAnnotation(text(
                point.map(Plot.Point::label).orElse("-"),
                left + 0.5,
                bottom + 0.5,
                font,
                leads ? Color.WHITE : INK,
                TextAnchor.CENTER));
    }

    private static Color colour(Plot.Point point) {
        if (point.leads() || point.value() < 1) {
            return point.leads() ? WINNER : FASTER;
        }
        double depth = 0.1 + 0.9 * Math.min(1, Math.log(point.value()) / Math.log(DEEPEST));
        return new Color(
                shade(SLOWEST.getRed(), depth), shade(SLOWEST.getGreen(), depth), shade(SLOWEST.getBlue(), depth));
    }

    private static int shade(int full, double depth) {
        return (int) (255 - depth * (255 - full));
    }

    private static XYTextAnnotation text(String words, double x, double y, Font font, Color colour, TextAnchor anchor) {
        var text = new XYTextAnnotation(words, x, y);
        text.setFont(font);
        text.setPaint(colour);
        text.setTextAnchor(anchor);
        return text;
    }
}
