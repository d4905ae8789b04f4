package solitairebench.report.charts;

import java.util.List;

/** What to draw, in plain data. The vertical or, for a ranking, the horizontal axis is always time. */
public record Plot(Kind kind, String title, String subtitle, String xLabel, String timeLabel, List<Series> series) {
    public enum Kind {
        /** A row for each series, with its one point. */
        RANKING,
        /** Lines over a number. */
        LINES,
        /** A point for each series, over bytes. */
        MEMORY
    }

    public record Series(String name, List<Point> points) {}

    /** The interval runs from {@code seconds / spread} to {@code seconds * spread}; NaN means none. */
    public record Point(double x, double seconds, double spread) {}
}
