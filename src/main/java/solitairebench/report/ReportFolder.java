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
import solitairebench.analysis.Group;
import solitairebench.analysis.Leaderboard;
import solitairebench.report.charts.ChartFiles;
import solitairebench.report.charts.Plot;
import solitairebench.report.document.Slugs;
import solitairebench.results.Dataset;
import solitairebench.results.RunFolder;
import solitairebench.text.BadInputException;

/** Writes a report's files: its CSV tables, its charts and its page. */
public final class ReportFolder {
    private static final String NO_FONTS = "No charts were drawn, because Java found no fonts. Install fontconfig and"
            + " a font (on Debian: apt-get install fontconfig fonts-dejavu-core), then run report again.";

    private ReportFolder() {}

    /** Writes only the tables, which are quick enough to write after Ctrl-C. */
    public static void writeTables(Report report, Path folder) {
        try {
            writeTables(report, folder, Stream.of());
        } catch (IOException e) {
            throw BadInputException.of(folder, e);
        }
    }

    private static void writeTables(Report report, Path folder, Stream<String> otherFiles) throws IOException {
        OwnFiles.claim(
                folder,
                Stream.concat(Stream.of(RunFolder.SUMMARY, RunFolder.SAMPLES), otherFiles)
                        .toList());
        var tables = new PlainTables(report);
        Files.writeString(folder.resolve(RunFolder.SUMMARY), tables.summary());
        Files.writeString(folder.resolve(RunFolder.SAMPLES), tables.samples());
    }

    /** Returns a message for anything that could not be drawn. */
    public static List<String> write(Report report, Path folder) {
        var page = Page.of(report);
        List<String> shortfalls = new ArrayList<>(page.shortfalls());
        Map<Plot, String> names = new LinkedHashMap<>();
        if (ChartFiles.canDraw()) {
            var slugs = new Slugs();
            page.plots().forEach(plot -> names.computeIfAbsent(plot, unnamed -> slugs.of(plot.title())));
        } else {
            shortfalls.add(NO_FONTS);
        }
        try {
            Stream<String> charts = names.values().stream().flatMap(name -> Stream.of(name + ".svg", name + ".png"));
            writeTables(report, folder, Stream.concat(Stream.of(RunFolder.PAGE), charts));
            Map<Plot, ChartFiles.Drawings> drawings =
                    new ChartFiles(folder.resolve(RunFolder.CHARTS), looks(report)).write(names);
            try (Writer file = Files.newBufferedWriter(folder.resolve(RunFolder.PAGE))) {
                new HtmlPage(page, drawings, folder).write(shortfalls, file);
            }
            return shortfalls;
        } catch (IOException e) {
            throw BadInputException.of(
                    e instanceof FileSystemException failure && failure.getFile() != null ? failure.getFile() : folder,
                    e);
        }
    }

    /** Every implementation before any filter, so that its colour does not depend on which others are shown. */
    private static Stream<String> looks(Report report) {
        Dataset shown = report.dataset;
        Leaderboard all = shown.results().size() == shown.all().size()
                ? report.leaderboard
                : Leaderboard.of(new Dataset(shown.all(), shown.runsByFile(), List.of()), report.grouping);
        return Stream.concat(
                shown.runs().isEmpty() ? Stream.of() : report.glossary.strategies().stream(),
                all.groups().stream()
                        .flatMap(group -> group.rivals().map(Group.Rival::name).sorted()));
    }
}
