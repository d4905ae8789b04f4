package solitairebench.report.charts;

import java.util.List;

/** What to draw, in plain data. The value is on the vertical axis or, for a ranking, on the horizontal one. */
public record Plot(
        ChartType kind,
        String title,
        String subtitle,
        String xLabel,
        Quantity quantity,
        String valueLabel,
        List<Series> series,
        List<String> columns) {
    public Plot(
            ChartType kind,
            String title,
            String subtitle,
            String xLabel,
            Quantity quantity,
            String valueLabel,
            List<Series> series) {
        this(kind, title, subtitle, xLabel, quantity, valueLabel, series, List.of());
    }

    public enum ChartType {
        /** A row for each series, with its one point. */
        RANKING,
        /** Lines over a number. */
        LINES,
        /** A point for each series, over bytes. */
        MEMORY,
        /** Lines over a share. */
        SHARES,
        /** A row for each series, with a square for each point in the column that its x counts. */
        GRID
    }

    public enum Quantity {
        SECONDS,
        PER_SECOND,
        RATIO
    }

    public static Plot ranking(String title, String subtitle, Quantity quantity, String label, List<Series> series) {
        return new Plot(ChartType.RANKING, title, subtitle, "", quantity, label, series);
    }

    /** A name of a row or of a column may have a second line. */
    public static Plot grid(String title, String subtitle, List<String> columns, List<Series> rows) {
        return new Plot(ChartType.GRID, title, subtitle, "", Quantity.RATIO, "", rows, columns);
    }

    /** The subtitle, which speaks of intervals only if some are drawn. */
    String caption() {
        boolean bars = series.stream().flatMap(line -> line.points.stream()).anyMatch(point -> point.spread > 1);
        return (subtitle.strip() + (bars ? " Bars are 95% intervals." : "")).strip();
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
     * @param leads whether a grid marks it as a winner
     */
    public record Point(double x, double value, double spread, String label, List<Double> forks, boolean leads) {
        public Point(double x, double value, double spread, String label, List<Double> forks) {
            this(x, value, spread, label, forks, false);
        }
    }
}
