package solitairebench.report.charts;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.JFreeChart;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChartsTest {
    @ParameterizedTest(name = "{0} rows in {1} points")
    @CsvSource({"7, 30", "300, 12"})
    void rankingDropsNoLabel(int rows, float points) {
        assertThat(ChartFiles.canDraw()).isTrue();
        List<String> names =
                IntStream.range(0, rows).mapToObj(row -> "name" + row + ".").toList();
        var plot = Plot.ranking(
                "",
                "",
                Plot.Quantity.RATIO,
                "",
                names.stream()
                        .map(name -> new Plot.Series(name, List.of(new Plot.Point(0, 2, 1, "of " + name, List.of()))))
                        .toList());
        Drawing drawing = Drawing.of(plot, new Palette(Stream.of()), false);
        JFreeChart chart = drawing.build();
        chart.getXYPlot().getRangeAxis().setTickLabelFont(Drawing.TEXT.deriveFont(points));
        var svg = new SVGGraphics2D(SVGGeneratorContext.createDefault(newDocument()), false);
        chart.draw(svg, new Rectangle2D.Double(0, 0, drawing.width(), drawing.height()));

        assertThat(svg.getRoot().getTextContent().replaceAll("of name\\d+\\.", ""))
                .contains(names);
    }

    private static org.w3c.dom.Document newDocument() {
        try {
            return DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument();
        } catch (ParserConfigurationException e) {
            throw new AssertionError(e);
        }
    }
}
