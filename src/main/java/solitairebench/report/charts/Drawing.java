package solitairebench.report.charts;

import java.awt.Color;
import java.awt.Font;
import java.awt.RenderingHints;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import solitairebench.text.Lines;
import solitairebench.text.Printable;

/** A {@link Plot} laid out at one width. A narrow one fits a phone at its natural size, so that its text stays legible. */
abstract class Drawing {
    static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    static final Color INK = new Color(0x222222);
    static final int LINE_HEIGHT = 15;

    /** Names are wrapped, and shortened only past so many characters. */
    static final int LONGEST_NAME = 150;

    final Plot plot;
    final boolean narrow;

    Drawing(Plot plot, boolean narrow) {
        this.plot = plot;
        this.narrow = narrow;
    }

    static Drawing of(Plot plot, Palette palette, boolean narrow) {
        return plot.kind() == Plot.ChartType.GRID ? new HeatMap(plot, narrow) : new Charts(plot, palette, narrow);
    }

    /** Below the headings. */
    abstract int bodyHeight();

    abstract JFreeChart body();

    final int width() {
        return narrow ? 358 : 570;
    }

    final int height() {
        return 18 * titleLines().size() + LINE_HEIGHT * (1 + plot.caption().length() * 7 / width()) + bodyHeight();
    }

    final JFreeChart build() {
        JFreeChart chart = body();
        // A browser does not round the widths of letters, so a label that was measured in whole pixels would outgrow
        // its place.
        TextUtils.setUseFontMetricsGetStringBounds(true);
        chart.getRenderingHints().put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        chart.setBackgroundPaint(Color.WHITE);
        chart.setTitle(heading(String.join("\n", titleLines()), TEXT.deriveFont(Font.BOLD, 14)));
        chart.addSubtitle(0, heading(plot.caption(), TEXT));
        return chart;
    }

    private List<String> titleLines() {
        return Lines.wrap(Printable.shortened(plot.title(), 2 * LONGEST_NAME), width() / 10);
    }

    private static TextTitle heading(String text, Font font) {
        var heading = new TextTitle(text, font);
        heading.setPaint(INK);
        heading.setHorizontalAlignment(HorizontalAlignment.LEFT);
        heading.setTextAlignment(HorizontalAlignment.LEFT);
        return heading;
    }
}
