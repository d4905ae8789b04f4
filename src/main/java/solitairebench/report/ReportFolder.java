package solitairebench.report;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import solitairebench.report.charts.ChartFiles;
import solitairebench.report.charts.Plot;
import solitairebench.results.CellInfo;
import solitairebench.results.RunInfo;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** Writes a report's files: its CSV tables, its charts and its page. */
public final class ReportFolder {
    public static final String PAGE = "report.html";

    private static final String SUMMARY = "summary.csv";
    private static final String SAMPLES = "samples.csv";
    private static final String NO_FONTS = "No charts were drawn, because Java found no fonts. Install fontconfig and"
            + " a font (on Debian: apt-get install fontconfig fonts-dejavu-core), then run report again.";

    private ReportFolder() {}

    /** Only the tables, which are quick enough to write after Ctrl-C. */
    public static void writeTables(Report report, Path folder) {
        try {
            OwnFiles.claim(folder, List.of(SUMMARY, SAMPLES));
            tables(report, folder);
        } catch (IOException e) {
            throw BadInputException.of(folder, e);
        }
    }

    /** Returns a message for anything that could not be drawn. */
    public static List<String> write(Report report, Path folder) {
        var outline = new Outline(report);
        List<String> shortfalls = new ArrayList<>(outline.shortfalls);
        Map<Plot, String> names = new LinkedHashMap<>();
        if (ChartFiles.canDraw()) {
            var slugs = new Slugs();
            outline.parts()
                    .flatMap(part -> part.plots().stream())
                    .forEach(plot -> names.computeIfAbsent(plot, unnamed -> slugs.of(plot.title())));
        } else {
            shortfalls.add(NO_FONTS);
        }
        try {
            OwnFiles.claim(
                    folder,
                    Stream.concat(
                                    Stream.of(PAGE, SUMMARY, SAMPLES),
                                    names.values().stream().flatMap(name -> Stream.of(name + ".svg", name + ".png")))
                            .toList());
            tables(report, folder);
            Map<Plot, ChartFiles.Drawings> drawings = new ChartFiles(folder, List.copyOf(names.keySet())).write(names);
            List<String> lead = Stream.of(report.guess().stream().toList(), report.warnings(), shortfalls)
                    .flatMap(List::stream)
                    .toList();
            try (Writer file = Files.newBufferedWriter(folder.resolve(PAGE))) {
                new HtmlPage(drawings, flameGraphs(report, folder)).write(lead, outline, file);
            }
            return shortfalls;
        } catch (IOException e) {
            throw BadInputException.of(
                    e instanceof FileSystemException failure && failure.getFile() != null ? failure.getFile() : folder,
                    e);
        }
    }

    private static void tables(Report report, Path folder) throws IOException {
        var tables = new PlainTables(report);
        Files.writeString(folder.resolve(SUMMARY), tables.summary());
        Files.writeString(folder.resolve(SAMPLES), tables.samples());
    }

    private static List<HtmlPage.Link> flameGraphs(Report report, Path folder) {
        return report.dataset().runs().stream()
                .flatMap(RunInfo::runCells)
                .flatMap(own -> Stream.ofNullable(own.cell().profile())
                        .map(CellInfo.Profile::flameGraph)
                        .filter(page -> page.matches("profiles/[\\w.-]+") && Files.exists(folder.resolve(page)))
                        .map(page -> new HtmlPage.Link(
                                page,
                                Printable.of("Flame graph of " + own.cell().name() + " on "
                                        + own.workload().title()))))
                .toList();
    }
}
