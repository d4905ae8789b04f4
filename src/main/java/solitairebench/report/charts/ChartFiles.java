package solitairebench.report.charts;

import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;

/** Writes a report's charts into one folder. */
public final class ChartFiles {
    private static final int PNG_SCALE = 2;

    /** A chart as SVG, for a desk and for a phone. */
    public record Drawings(String wide, String narrow) {}

    private final Path folder;
    private final Palette palette;
    /** {@code looks} are the implementations, in the order of their colours. */
    public ChartFiles(Path folder, Stream<String> looks) {
        this.folder = folder;
        this.palette = new Palette(looks);
    }

    /** Whether this Java can lay out text. It cannot without fonts, or without the desktop libraries. */
    public static boolean canDraw() {
        System.setProperty("java.awt.headless", "true");
        try {
            Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
            return graphics.getFontMetrics(new Font(Font.SANS_SERIF, Font.PLAIN, 12))
                            .stringWidth("M")
                    > 0;
        } catch (RuntimeException | LinkageError | InternalError | java.awt.AWTError noFonts) {
            return false;
        }
    }

    /** Writes each plot as SVG and PNG under its name. */
    public Map<Plot, Drawings> write(Map<Plot, String> names) throws IOException {
        Map<Plot, Drawings> drawings = new HashMap<>();
        for (Plot plot : names.keySet()) {
            Drawing wide = Drawing.of(plot, palette, false);
            var drawn = new Drawings(svg(wide), svg(Drawing.of(plot, palette, true)));
            Files.writeString(Files.createDirectories(folder).resolve(names.get(plot) + ".svg"), drawn.wide);
            writePng(wide, folder.resolve(names.get(plot) + ".png"));
            drawings.put(plot, drawn);
        }
        return drawings;
    }

    private static void writePng(Drawing chart, Path path) throws IOException {
        var image =
                new BufferedImage(PNG_SCALE * chart.width(), PNG_SCALE * chart.height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D pixels = image.createGraphics();
        pixels.scale(PNG_SCALE, PNG_SCALE);
        chart.build().draw(pixels, new Rectangle2D.Double(0, 0, chart.width(), chart.height()));
        try (OutputStream file = Files.newOutputStream(path)) {
            ImageIO.write(image, "png", file);
        }
    }

    private static String svg(Drawing chart) throws IOException {
        int width = chart.width();
        int height = chart.height();
        SVGGeneratorContext context;
        try {
            context = SVGGeneratorContext.createDefault(
                    DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument());
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        context.setComment(null);
        context.setPrecision(2);
        var graphics = new SVGGraphics2D(context, false);
        graphics.setSVGCanvasSize(new Dimension(width, height));
        chart.build().draw(graphics, new Rectangle2D.Double(0, 0, width, height));
        org.w3c.dom.Element root = graphics.getRoot();
        root.setAttribute("viewBox", "0 0 " + width + " " + height);
        var text = new StringWriter();
        graphics.stream(root, text, false, false);
        // Batik names a DTD on the web, which some XML parsers would try to fetch.
        return text.toString().replaceFirst("(?s)<!DOCTYPE.*?>\\s*", "");
    }
}
