package solitairebench.report.charts;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jfree.chart.util.ShapeUtils;

/** One colour and one marker for each implementation, in every chart of a report. */
final class Palette {
    /** Okabe and Ito's colours, which colour-blind readers can tell apart, less the yellow and with four more. */
    private static final int[] COLOURS = {
        0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x222222, 0x6A2DA8, 0x9AB300, 0x7A4B1E, 0x56B4E9, 0x999999
    };

    private static final List<Shape> MARKERS = List.of(
            new Ellipse2D.Double(-5, -5, 10, 10),
            new Rectangle2D.Double(-4.5, -4.5, 9, 9),
            ShapeUtils.createUpTriangle(5.5f),
            ShapeUtils.createDiamond(6),
            ShapeUtils.createDownTriangle(5.5f),
            ShapeUtils.createRegularCross(5.5f, 1.6f),
            ShapeUtils.createDiagonalCross(4.5f, 1.2f),
            new Rectangle2D.Double(-2.5, -6, 5, 12));

    private final Map<String, Integer> places = new HashMap<>();

    /** The given implementations take the first colours, whether or not they are drawn. */
    Palette(Stream<String> implementations) {
        implementations.forEachOrdered(this::placeOf);
    }

    private int placeOf(String implementation) {
        return places.computeIfAbsent(implementation, unseen -> places.size());
    }

    Color colour(String implementation) {
        return new Color(COLOURS[placeOf(implementation) % COLOURS.length]);
    }

    /** Eleven colours and eight markers repeat together only after 88 implementations. */
    Shape marker(String implementation) {
        return MARKERS.get(placeOf(implementation) % MARKERS.size());
    }
}
