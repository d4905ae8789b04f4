package solitairebench.report.charts;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** A log axis with a set range and ticks at round values, in readable units instead of powers. */
final class LabelledLogAxis extends LogAxis {
    private static final long serialVersionUID = 1;

    private final double[] ticks;
    private final String[] labels;

    LabelledLogAxis(String label, double low, double high, double[] ticks, DoubleFunction<String> words) {
        super(label);
        this.ticks = ticks.clone();
        // "1.00 ms" claims a precision that a tick does not need.
        this.labels = Arrays.stream(ticks)
                .mapToObj(tick -> words.apply(tick).replaceFirst("\\.0+(?!\\d)|(?<=\\.\\d{0,8}[1-9])0+(?!\\d)", ""))
                .toArray(String[]::new);
        setRange(low, high);
    }

    /** Returns as many multiples of powers of {@code base} as fit. */
    static double[] roundValues(double low, double high, int base, int most) {
        if (base == 10 && high / low < 3) {
            return evenlySpaced(low, high, most);
        }
        double first = Math.floor(Math.log(low) / Math.log(base));
        double[][] multiples =
                base == 10 ? new double[][] {{1, 1.5, 2, 3, 5, 7}, {1, 2, 5}, {1, 3}, {1}} : new double[][] {{1}};
        double[] values = {};
        for (double[] steps : multiples) {
            values = DoubleStream.iterate(first, power -> Math.pow(base, power) <= high, power -> power + 1)
                    .flatMap(power -> Arrays.stream(steps).map(step -> step * Math.pow(base, power)))
                    .filter(value -> value >= low && value <= high)
                    .toArray();
            if (values.length <= most) {
                return values;
            }
        }
        double[] all = values;
        int stride = (all.length + most - 1) / most;
        return IntStream.iterate(0, i -> i < all.length, i -> i + stride)
                .mapToDouble(i -> all[i])
                .toArray();
    }

    /** So short a stretch of a log axis is nearly straight, and may hold no round multiple at all. */
    private static double[] evenlySpaced(double low, double high, int most) {
        double unit = Math.pow(10, Math.floor(Math.log10((high - low) / most)));
        double step = unit
                * DoubleStream.of(1, 2, 5, 10)
                        .filter(times -> (high - low) / (unit * times) < most)
                        .findFirst()
                        .orElse(10);
        return LongStream.rangeClosed((long) Math.ceil(low / step), (long) (high / step))
                .mapToDouble(count -> count * step)
                .toArray();
    }

    /** A label is centred on its tick, so half of it can hang over the end of the axis. */
    @Override
    public AxisSpace reserveSpace(
            Graphics2D graphics,
            org.jfree.chart.plot.Plot plot,
            Rectangle2D area,
            RectangleEdge edge,
            AxisSpace space) {
        AxisSpace reserved = super.reserveSpace(graphics, plot, area, edge, space);
        if (RectangleEdge.isTopOrBottom(edge) && labels.length > 0) {
            reserved.ensureAtLeast(halfWidth(graphics, labels[labels.length - 1]), RectangleEdge.RIGHT);
        }
        return reserved;
    }

    private double halfWidth(Graphics2D graphics, String label) {
        return graphics.getFontMetrics(getTickLabelFont()).stringWidth(label) / 2.0;
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        boolean across = RectangleEdge.isTopOrBottom(edge);
        TextAnchor anchor = across ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
        List<NumberTick> shown = new ArrayList<>();
        double free = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < ticks.length; i++) {
            // A label that would touch the one before it is left out.
            double middle = valueToJava2D(ticks[i], area, edge);
            double half = halfWidth(graphics, labels[i]) + 4;
            if (!across || middle - half > free) {
                shown.add(new NumberTick(ticks[i], labels[i], anchor, TextAnchor.CENTER, 0));
                free = middle + half;
            }
        }
        return shown;
    }
}
