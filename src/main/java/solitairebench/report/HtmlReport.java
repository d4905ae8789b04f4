package solitairebench.report;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.analysis.Group;
import solitairebench.report.charts.ChartFiles;
import solitairebench.report.charts.Palette;
import solitairebench.report.charts.Plot;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;
import solitairebench.text.Resources;

/** Writes a report's charts, and one page that embeds them and needs nothing else. */
public final class HtmlReport {
    public static final String PAGE = "report.html";

    private static final int MOST_RANKINGS = 100;
    private static final int MOST_OTHER_CHARTS = 50;
    private static final String NO_FONTS = "No charts were drawn, because Java found no fonts. Install fontconfig and"
            + " a font (on Debian: apt-get install fontconfig fonts-dejavu-core), then run report again.";

    private final Report report;
    private final ChartFiles files;
    private final boolean canDraw = ChartFiles.canDraw();
    private final List<String> shortfalls = new ArrayList<>();
    private final List<Map<String, Object>> parts = new ArrayList<>();

    private HtmlReport(Report report, Path folder) {
        this.report = report;
        this.files = new ChartFiles(
                folder,
                new Palette(report.groups().stream()
                        .flatMap(view -> view.group().entries().stream())
                        .map(Group.Entry::implementation)));
    }

    /** Returns a message for anything that could not be drawn. */
    public static List<String> write(Report report, Path folder) {
        try {
            Files.createDirectories(folder);
            var page = new HtmlReport(report, folder);
            page.assemble();
            try (Writer file = Files.newBufferedWriter(folder.resolve(PAGE))) {
                Mustache.compiler()
                        .compile(Resources.text(HtmlReport.class, PAGE + ".mustache"))
                        .execute(Map.of("parts", page.parts), file);
            }
            return page.shortfalls;
        } catch (IOException e) {
            throw BadInputException.of(folder, e);
        }
    }

    private void assemble() throws IOException {
        if (!canDraw) {
            shortfalls.add(NO_FONTS);
        }
        for (Section section : Stream.concat(report.advice().stream(), Stream.of(report.verdict()))
                .toList()) {
            add(section, List.of());
        }
        List<GroupView> groups = report.groups();
        boolean onlyScale = groups.stream().allMatch(GroupView::isScaleOnly);
        for (int i = 0; i < groups.size(); i++) {
            GroupView view = groups.get(i);
            // A lone point of a scale study says more on its line chart.
            boolean drawn = i < MOST_RANKINGS
                    && (onlyScale
                            || !view.isScaleOnly()
                            || view.group().entries().size() > 1);
            add(view.section(), drawn ? List.of(Plots.ranking(view)) : List.of());
        }
        for (Section section : report.unmeasured()) {
            add(section, List.of());
        }
        List<Plot> lines = Plots.lines(groups).limit(MOST_OTHER_CHARTS + 1L).toList();
        add(
                Section.list("Scale", List.of()),
                lines.stream().limit(MOST_OTHER_CHARTS).toList());
        add(
                Section.list("Cold start and memory", List.of()),
                report.dataset().run().stream()
                        .flatMap(run -> groups.stream().flatMap(view -> Plots.tradeOffs(view, run)))
                        .toList());
        if (groups.size() > MOST_RANKINGS || lines.size() > MOST_OTHER_CHARTS) {
            shortfalls.add("Only the first " + MOST_RANKINGS + " groups and " + MOST_OTHER_CHARTS
                    + " line charts are drawn; the tables hold every result.");
        }
        add(
                Section.list(
                        "Warnings",
                        Stream.concat(shortfalls.stream(), report.warnings().stream())
                                .toList()),
                List.of());
        add(Section.list("Notes", report.notes()), List.of());
        add(report.machine(), List.of());
    }

    private void add(Section section, List<Plot> plots) throws IOException {
        List<Map<String, String>> figures = new ArrayList<>();
        for (Plot plot : canDraw ? plots : List.<Plot>of()) {
            // As an image, an SVG can run no script and fetch nothing.
            byte[] svg = files.write(plot).getBytes(StandardCharsets.UTF_8);
            figures.add(Map.of(
                    "alt",
                    Printable.of(plot.title()),
                    "svg",
                    Base64.getEncoder().encodeToString(svg)));
        }
        if (section.isEmpty() && figures.isEmpty()) {
            return;
        }
        Table table = section.table();
        parts.add(Map.of(
                "title", Printable.of(section.title()),
                "sentences", section.sentences().stream().map(Printable::of).toList(),
                "figures", figures,
                "hasTable", !table.rows().isEmpty(),
                "headings",
                        cells(
                                table,
                                table.columns().stream()
                                        .map(Table.Column::heading)
                                        .toList()),
                "rows",
                        table.rows().stream()
                                .map(row -> Map.of("cells", cells(table, row)))
                                .toList(),
                "hasItems", !section.items().isEmpty(),
                "items", section.items().stream().map(Printable::of).toList()));
    }

    private static List<Map<String, String>> cells(Table table, List<String> row) {
        return IntStream.range(0, row.size())
                .mapToObj(i -> Map.of(
                        "text",
                        Printable.of(row.get(i)),
                        "kind",
                        table.columns().get(i).numeric() ? "number" : "text"))
                .toList();
    }
}
