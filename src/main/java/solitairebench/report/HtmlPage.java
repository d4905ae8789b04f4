package solitairebench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import solitairebench.report.charts.ChartFiles;
import solitairebench.report.charts.Plot;
import solitairebench.text.Digests;
import solitairebench.text.Printable;
import solitairebench.text.Resources;

/** Lays an {@link Outline} out as one page that embeds its charts and needs nothing else. */
final class HtmlPage {
    /** Longer text may wrap. Names and figures never do. */
    private static final int LONGEST_UNWRAPPED = 36;

    record Link(String id, String title) {}

    record Cell(String text, String kind, boolean hasOrder, double order) {}

    record Row(List<Cell> cells, boolean marked) {}

    /** As an image, an SVG can run no script and fetch nothing. */
    record Figure(String alt, String wide, String narrow) {}

    record Part(
            String id,
            String title,
            List<String> sentences,
            boolean hasTable,
            List<Cell> headings,
            List<Row> rows,
            boolean hasItems,
            List<String> items,
            List<Link> links,
            boolean hasFigures,
            List<Figure> figures) {}

    record Chapter(boolean afterContents, boolean folded, String summary, List<Part> parts) {}

    private final Map<Plot, ChartFiles.Drawings> drawings;
    private final List<Link> flameGraphs;
    private final Slugs ids = new Slugs("contents");
    private final List<Link> contents = new ArrayList<>();

    /** {@code flameGraphs} link the pages that lie beside this one. */
    HtmlPage(Map<Plot, ChartFiles.Drawings> drawings, List<Link> flameGraphs) {
        this.drawings = drawings;
        this.flameGraphs = flameGraphs;
    }

    void write(List<String> lead, Outline outline, Writer file) {
        List<Chapter> chapters = List.of(
                new Chapter(false, false, "", parts(outline.opening)),
                new Chapter(true, false, "", parts(outline.main)),
                new Chapter(
                        false,
                        !outline.scale.isEmpty(),
                        "The scale study: by ranks, piles, board length and threads",
                        parts(outline.scale)),
                new Chapter(false, false, "", parts(outline.closing)));
        String script = "\n" + Resources.text(HtmlPage.class, "sort.js");
        Mustache.compiler()
                .compile(Resources.text(HtmlPage.class, ReportFolder.PAGE + ".mustache"))
                .execute(
                        Map.of(
                                "lead",
                                printable(lead),
                                "chapters",
                                chapters,
                                "contents",
                                contents,
                                "script",
                                script,
                                "scriptHash",
                                Base64.getEncoder().encodeToString(Digests.sha256(script.getBytes(UTF_8)))),
                        file);
    }

    private List<Part> parts(List<Outline.Part> parts) {
        return parts.stream()
                .filter(part ->
                        !part.section().isEmpty() || part.plots().stream().anyMatch(drawings::containsKey))
                .map(this::part)
                .toList();
    }

    private Part part(Outline.Part part) {
        Section section = part.section();
        Table table = section.table();
        var link = new Link(ids.of(section.title()), Printable.of(section.title()));
        contents.add(link);
        List<Figure> figures = part.plots().stream()
                .filter(drawings::containsKey)
                .map(plot -> figure(plot, requireNonNull(drawings.get(plot))))
                .toList();
        List<Link> links = section.title().equals(RunFacts.HOT_LINES) ? flameGraphs : List.of();
        return new Part(
                link.id,
                link.title,
                printable(section.sentences()),
                !table.rows().isEmpty(),
                table.columns().stream()
                        .map(column -> new Cell(
                                Printable.of(column.heading()), column.numeric() ? "number" : "text", false, 0))
                        .toList(),
                IntStream.range(0, table.rows().size())
                        .mapToObj(row -> row(table, row))
                        .toList(),
                !section.items().isEmpty(),
                links.isEmpty() ? printable(section.items()) : List.of(),
                links,
                !figures.isEmpty(),
                figures);
    }

    private static Figure figure(Plot plot, ChartFiles.Drawings svg) {
        Base64.Encoder base64 = Base64.getEncoder();
        return new Figure(
                Printable.of(plot.title()),
                base64.encodeToString(svg.wide().getBytes(UTF_8)),
                base64.encodeToString(svg.narrow().getBytes(UTF_8)));
    }

    private static Row row(Table table, int row) {
        List<Cell> cells = new ArrayList<>();
        boolean marked = false;
        for (Table.Column column : table.columns()) {
            String text = table.rows().get(row).get(cells.size());
            String kind = column.numeric() ? "number" : text.length() > LONGEST_UNWRAPPED ? "prose" : "text";
            IntToDoubleFunction order = column.order();
            cells.add(new Cell(Printable.of(text), kind, order != null, order == null ? 0 : order.applyAsDouble(row)));
            marked |= column.heading().equals(GroupView.WARNING) && !text.isEmpty();
        }
        return new Row(cells, marked);
    }

    private static List<String> printable(List<String> texts) {
        return texts.stream().map(Printable::of).toList();
    }
}
