package solitairebench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.text.BadInputException;

/** Keeps track of the files that reports have made in a folder, so that a later one replaces those and no others. */
final class OwnFiles {
    private static final String LIST = ".report-files";
    private static final Pattern PLAIN_NAME = Pattern.compile("[a-z0-9-]+\\.(html|csv|svg|png)");
    private static final Pattern CHART = Pattern.compile("<img alt=\"Chart: ([^\"]*)\"");

    private OwnFiles() {}

    /**
     * Removes the files of an earlier report that are not among {@code names}, or refuses if one of those is foreign.
     */
    static void claim(Path folder, List<String> names) throws IOException {
        Set<String> earlier = madeEarlier(Files.createDirectories(folder));
        for (String name : names) {
            Path file = folder.resolve(name);
            if (Files.isSymbolicLink(file) || (Files.exists(file) && !earlier.contains(name))) {
                throw new BadInputException(file
                        + ": no report made this file, so it is not overwritten; move it, or choose another --out");
            }
        }
        for (String name : earlier) {
            if (!names.contains(name)) {
                Files.deleteIfExists(folder.resolve(name));
            }
        }
        Files.write(folder.resolve(LIST), names);
    }

    private static Set<String> madeEarlier(Path folder) throws IOException {
        if (Files.isRegularFile(folder.resolve(LIST))) {
            return text(folder.resolve(LIST))
                    .lines()
                    .filter(PLAIN_NAME.asMatchPredicate())
                    .collect(Collectors.toSet());
        }
        // A report from before there was a list names its charts in its page.
        Path file = folder.resolve(ReportFolder.PAGE);
        String page = Files.isRegularFile(file) ? text(file) : "";
        if (!page.contains("<title>Benchmark report</title>") || !page.contains("default-src 'none'; img-src data:")) {
            return Set.of();
        }
        var slugs = new Slugs();
        Stream<String> charts = CHART.matcher(page)
                .results()
                .map(chart -> slugs.of(chart.group(1).replaceAll("&#?\\w+;", " ")))
                .flatMap(name -> Stream.of(name + ".svg", name + ".png"));
        return Stream.concat(Stream.of(ReportFolder.PAGE), charts).collect(Collectors.toSet());
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }
}
