package solitairebench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.Writer;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import solitairebench.report.charts.ChartFiles;
import solitairebench.report.charts.Plot;
import solitairebench.report.document.CommandText;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;
import solitairebench.report.document.Slugs;
import solitairebench.report.document.Table;
import solitairebench.results.RunFolder;
import solitairebench.text.Digests;
import solitairebench.text.Printable;
import solitairebench.text.Resources;

/** Lays a {@link Page} out as one file that embeds its charts and needs nothing else. */
final class HtmlPage {
    /** Longer text may wrap. Names and figures never do. */
    private static final int LONGEST_UNWRAPPED = 24;

    record Link(String target, String title) {}

    record TableCell(String heading, String text, String kind, boolean hasOrder, double order) {}

    record TableRow(List<TableCell> cells, boolean marked) {}

    record Term(String heading, String meaning) {}

    /** As an image, an SVG can run no script and fetch nothing. */
    record Picture(String alt, String wide, String narrow) {}

    record Part(
            List<Link> heading,
            List<String> sentences,
            boolean hasTable,
            List<TableCell> headings,
            List<TableRow> rows,
            List<Term> terms,
            List<String> items,
            List<Link> links,
            List<String> command,
            List<Picture> figures) {}

    record Chapter(boolean opening, boolean afterContents, boolean folded, List<Part> parts) {}

    private final Map<Plot, ChartFiles.Drawings> drawings;

    private final Path folder;
    private final Page page;
    private final Slugs ids = new Slugs("contents");
    private final List<Link> contents = new ArrayList<>();
    private final List<Link> files = new ArrayList<>();
    private final Set<String> explained = new HashSet<>();

    HtmlPage(Page page, Map<Plot, ChartFiles.Drawings> drawings, Path folder) {
        this.page = page;
        this.drawings = drawings;
        this.folder = folder;
    }

    void write(List<String> shortfalls, Writer file) {
        List<Part> opening = parts(page.opening());
        List<Part> main = parts(page.main());
        boolean isLong = contents.size() > 3;
        List<Part> more = parts(page.more());
        String script = "\n" + Resources.text(HtmlPage.class, "tables.js");
        Mustache.compiler()
                .withEscaper(text ->
                        Names.withLinks(Names.render(text, Escapers.HTML::escape, "<code>", "</code>"), this::link))
                .compile(Resources.text(HtmlPage.class, RunFolder.PAGE + ".mustache"))
                .execute(
                        Map.of(
                                "title",
                                Printable.of(page.title()),
                                "lead",
                                Printable.of(page.lead()),
                                "verdicts",
                                printable(page.verdicts()),
                                "cautions",
                                printable(Stream.concat(page.cautions().stream(), shortfalls.stream())
                                        .toList()),
                                "chapters",
                                List.of(
                                        new Chapter(true, false, false, opening),
                                        new Chapter(false, isLong, false, main),
                                        new Chapter(false, false, !more.isEmpty(), more),
                                        new Chapter(false, false, false, parts(page.closing()))),
                                "contents",
                                contents,
                                "isLong",
                                isLong,
                                "summaryOfMore",
                                page.summaryOfMore(),
                                "script",
                                script,
                                "scriptHash",
                                Base64.getEncoder().encodeToString(Digests.sha256(script.getBytes(UTF_8)))),
                        file);
    }

    /** Takes both as HTML. */
    private String link(String words, String title) {
        return Stream.concat(
                        contents.stream().map(section -> new Link("#" + section.target, section.title)), files.stream())
                .filter(link -> Escapers.HTML.escape(link.title).equals(title))
                .findFirst()
                .map(link -> "<a href=\"" + link.target + "\">" + words + "</a>")
                .orElse(words);
    }

    private List<Part> parts(List<Section> sections) {
        return sections.stream()
                .filter(section -> section.hasText() || section.plots().stream().anyMatch(drawings::containsKey))
                .map(this::part)
                .toList();
    }

    private Part part(Section section) {
        List<Link> heading = section.title().isEmpty()
                ? List.of()
                : List.of(new Link(ids.of(section.title()), Printable.of(section.title())));
        contents.addAll(heading);
        List<Table.Column> columns = section.table().in(Table.View.PAGE);
        // A file that the text names is linked there, and any other below it.
        List<String> items = new ArrayList<>(printable(section.items()));
        List<Link> below = new ArrayList<>();
        for (Link file : links(section)) {
            if (items.stream().anyMatch(item -> item.contains(file.title))) {
                items.replaceAll(item -> item.replace(file.title, Names.link(file.title, file.title)));
                files.add(file);
            } else {
                below.add(file);
            }
        }
        return new Part(
                heading,
                printable(section.sentences()),
                !columns.isEmpty(),
                columns.stream()
                        .map(column -> new TableCell(column.heading(), "", kind(column, ""), false, 0))
                        .toList(),
                IntStream.range(0, section.table().rowCount())
                        .mapToObj(row -> row(columns, row))
                        .toList(),
                columns.stream()
                        .filter(column ->
                                !column.meaning().isEmpty() && explained.add(column.heading() + column.meaning()))
                        .map(column -> new Term(column.heading(), Printable.of(column.meaning())))
                        .toList(),
                items,
                below,
                section.command().isEmpty() ? List.of() : List.of(CommandText.published(section.command())),
                section.plots().stream()
                        .filter(drawings::containsKey)
                        .map(plot -> figure(plot, requireNonNull(drawings.get(plot))))
                        .toList());
    }

    private List<Link> links(Section section) {
        return section.links().entrySet().stream()
                .map(link -> new Link(addressOf(link.getValue()), Printable.of(link.getKey())))
                .toList();
    }

    /** Returns the way from the page to a file. Only on another drive is there none but its whole address. */
    private String addressOf(Path file) {
        Path here = folder.toAbsolutePath().normalize();
        return !Objects.equals(here.getRoot(), file.getRoot())
                ? file.toUri().toASCIIString()
                : StreamSupport.stream(here.relativize(file).spliterator(), false)
                        .map(name -> URLEncoder.encode(name.toString(), UTF_8).replace("+", "%20"))
                        .collect(Collectors.joining("/"));
    }

    private static Picture figure(Plot plot, ChartFiles.Drawings svg) {
        Base64.Encoder base64 = Base64.getEncoder();
        return new Picture(
                Printable.of(plot.title()),
                base64.encodeToString(svg.wide().getBytes(UTF_8)),
                base64.encodeToString(svg.narrow().getBytes(UTF_8)));
    }

    private static TableRow row(List<Table.Column> columns, int row) {
        List<TableCell> cells = new ArrayList<>();
        boolean marked = false;
        for (Table.Column column : columns) {
            String text = column.cells().get(row);
            boolean hasOrder = !column.order().isEmpty();
            cells.add(new TableCell(
                    Names.plain(column.heading()),
                    text,
                    kind(column, text),
                    hasOrder,
                    hasOrder ? column.order().get(row) : 0));
            marked |= column.kind() == Table.ColumnKind.REMARK && !text.isEmpty();
        }
        return new TableRow(cells, marked);
    }

    private static String kind(Table.Column column, String text) {
        return column.kind() == Table.ColumnKind.NUMBER
                ? "number"
                : Names.plain(text).length() > LONGEST_UNWRAPPED ? "prose" : "text";
    }

    private static List<String> printable(List<String> texts) {
        return texts.stream().map(Printable::of).toList();
    }
}
