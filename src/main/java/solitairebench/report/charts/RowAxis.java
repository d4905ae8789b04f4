package solitairebench.report.charts;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** A line of text at each whole number, from the top down. JFreeChart's own such axis blanks labels that lie close. */
final class RowAxis extends NumberAxis {
    private static final long serialVersionUID = 1;

    private final String[] lines;

    RowAxis(List<String> lines) {
        this.lines = lines.toArray(String[]::new);
        setTickMarksVisible(false);
        setAxisLineVisible(false);
        setInverted(true);
        setRange(-1, lines.size() - 0.5);
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        TextAnchor anchor = edge.equals(RectangleEdge.LEFT) ? TextAnchor.CENTER_RIGHT : TextAnchor.CENTER_LEFT;
        return IntStream.range(0, lines.length)
                .mapToObj(row -> new NumberTick(row, lines[row], anchor, anchor, 0))
                .toList();
    }
}
