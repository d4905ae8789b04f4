package solitairebench.report.charts;

import java.util.List;

/** What to draw, in plain data. The value is on the vertical axis or, for a ranking, on the horizontal one. */
public record Plot(
        Kind kind,
        String title,
        String subtitle,
        String xLabel,
        Quantity quantity,
        String valueLabel,
        List<Series> series) {

    public enum Kind {
        /** A row for each series, with its one point. */
        RANKING,
        /** Lines over a number. */
        LINES,
        /** A point for each series, over bytes. */
        MEMORY
    }

    public enum Quantity {
        SECONDS,
        PER_SECOND,
        RATIO
    }

    public static Plot ranking(String title, String subtitle, Quantity quantity, String label, List<Series> series) {
        return new Plot(Kind.RANKING, title, subtitle, "", quantity, label, series);
    }

    /** Series of the same {@code look} have the same colour and marker in every chart. */
    public record Series(String name, String look, List<Point> points) {
        public Series(String name, List<Point> points) {
            this(name, name, points);
        }
    }

    /**
     * The interval runs from {@code value / spread} to {@code value * spread}; NaN means none.
     *
     * @param label what a ranking prints beside it, in up to two lines
     * @param forks the values that the estimate was made from
     */
    public record Point(double x, double value, double spread, String label, List<Double> forks) {}
}
