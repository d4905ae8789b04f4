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
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.JFreeChart;

/** Writes charts into one folder, under names that no title can steer out of it. */
public final class ChartFiles {
    private static final int PNG_SCALE = 2;
    private static final int LONGEST_NAME = 80;

    private final Path folder;
    private final Palette palette;
    private final Set<String> names = new HashSet<>();

    public ChartFiles(Path folder, Palette palette) {
        this.folder = folder;
        this.palette = palette;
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

    /** Writes the plot as SVG and PNG, and returns the SVG. */
    public String write(Plot plot) throws IOException {
        var charts = new Charts(plot, palette);
        JFreeChart chart = charts.build();
        int height = charts.height();
        String name = fileName(plot.title());
        BufferedImage image =
                new BufferedImage(PNG_SCALE * Charts.WIDTH, PNG_SCALE * height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pixels = image.createGraphics();
        pixels.scale(PNG_SCALE, PNG_SCALE);
        chart.draw(pixels, new Rectangle2D.Double(0, 0, Charts.WIDTH, height));
        try (OutputStream file = Files.newOutputStream(folder.resolve(name + ".png"))) {
            ImageIO.write(image, "png", file);
        }
        String svg = svg(chart, height);
        Files.writeString(folder.resolve(name + ".svg"), svg);
        return svg;
    }

    private String fileName(String title) {
        String slug = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        String base = slug.substring(0, Math.min(slug.length(), LONGEST_NAME)).replaceAll("^-|-$", "");
        String name = base.isEmpty() ? "chart" : base;
        for (int repeat = 2; !names.add(name); repeat++) {
            name = (base.isEmpty() ? "chart" : base) + "-" + repeat;
        }
        return name;
    }

    private static String svg(JFreeChart chart, int height) throws IOException {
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
        graphics.setSVGCanvasSize(new Dimension(Charts.WIDTH, height));
        chart.draw(graphics, new Rectangle2D.Double(0, 0, Charts.WIDTH, height));
        org.w3c.dom.Element root = graphics.getRoot();
        root.setAttribute("viewBox", "0 0 " + Charts.WIDTH + " " + height);
        var text = new StringWriter();
        graphics.stream(root, text, false, false);
        // Batik names a DTD on the web, which some XML parsers would try to fetch.
        return text.toString().replaceFirst("(?s)<!DOCTYPE.*?>\\s*", "");
    }
}
