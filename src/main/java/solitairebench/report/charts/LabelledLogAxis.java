package solitairebench.report.charts;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** A log axis with a set range and ticks at round values, in readable units instead of powers. */
final class LabelledLogAxis extends LogAxis {
    private static final long serialVersionUID = 1;
    private static final int MOST_TICKS = 9;

    private final double[] ticks;
    private final String[] labels;

    LabelledLogAxis(String label, double low, double high, double[] ticks, DoubleFunction<String> words) {
        super(label);
        this.ticks = ticks.clone();
        // "1.00 ms" claims a precision that a tick does not need.
        this.labels = Arrays.stream(ticks)
                .mapToObj(tick -> words.apply(tick).replaceFirst("\\.0+\\b|(?<=\\.\\d{0,8}[1-9])0+\\b", ""))
                .toArray(String[]::new);
        setRange(low, high);
    }

    /** As many multiples of powers of {@code base} as fit. */
    static double[] roundValues(double low, double high, int base) {
        double first = Math.floor(Math.log(low) / Math.log(base));
        double[][] multiples =
                base == 10 ? new double[][] {{1, 1.5, 2, 3, 5, 7}, {1, 2, 5}, {1}} : new double[][] {{1}};
        double[] values = {};
        for (double[] steps : multiples) {
            values = DoubleStream.iterate(first, power -> Math.pow(base, power) <= high, power -> power + 1)
                    .flatMap(power -> Arrays.stream(steps).map(step -> step * Math.pow(base, power)))
                    .filter(value -> value >= low && value <= high)
                    .toArray();
            if (values.length <= MOST_TICKS) {
                return values;
            }
        }
        double[] all = values;
        int stride = (all.length + MOST_TICKS - 1) / MOST_TICKS;
        return IntStream.iterate(0, i -> i < all.length, i -> i + stride)
                .mapToDouble(i -> all[i])
                .toArray();
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        TextAnchor anchor = RectangleEdge.isTopOrBottom(edge) ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
        return IntStream.range(0, ticks.length)
                .mapToObj(i -> new NumberTick(ticks[i], labels[i], anchor, TextAnchor.CENTER, 0))
                .toList();
    }
}
