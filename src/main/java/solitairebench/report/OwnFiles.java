package solitairebench.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solitairebench.results.RunFolder;
import solitairebench.text.BadInputException;

/** Keeps track of the files that reports have made in a folder, so that a later one replaces those and no others. */
final class OwnFiles {
    /** The list has bare names, so that nothing in it can lead out of the folder. */
    private static final Pattern PLAIN_NAME = Pattern.compile("[a-z0-9-]+\\.(html|csv|svg|png)");

    private OwnFiles() {}

    /** Removes the files of an earlier report that are not among {@code names}, or refuses if one of those is foreign. */
    static void claim(Path folder, List<String> names) throws IOException {
        Set<String> earlier = madeEarlier(Files.createDirectories(folder));
        Path charts = folder.resolve(RunFolder.CHARTS);
        if (Files.exists(charts, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(charts, LinkOption.NOFOLLOW_LINKS)) {
            throw foreign(charts);
        }
        for (String name : names) {
            Path file = placeOf(folder, name);
            if (Files.isSymbolicLink(file) || (Files.exists(file) && !earlier.contains(name))) {
                throw foreign(file);
            }
        }
        for (String name : earlier) {
            if (!names.contains(name)) {
                Files.deleteIfExists(placeOf(folder, name));
            }
        }
        Files.write(folder.resolve(RunFolder.REPORT_FILES), names);
    }

    private static Path placeOf(Path folder, String name) {
        boolean chart = name.endsWith(".svg") || name.endsWith(".png");
        return (chart ? folder.resolve(RunFolder.CHARTS) : folder).resolve(name);
    }

    private static BadInputException foreign(Path file) {
        return new BadInputException(
                file + ": no report made this file, so it is not overwritten; move it, or choose another --out");
    }

    /** A run folder of format 1 has no list, and no file of a report but its page that a later one would replace. */
    private static Set<String> madeEarlier(Path folder) throws IOException {
        Path list = folder.resolve(RunFolder.REPORT_FILES);
        if (!Files.isRegularFile(list)) {
            return new RunFolder(folder).hasInfo()
                            && text(folder.resolve(RunFolder.PAGE)).contains("<title>Benchmark report</title>")
                    ? Set.of(RunFolder.PAGE)
                    : Set.of();
        }
        return text(list).lines().filter(PLAIN_NAME.asMatchPredicate()).collect(Collectors.toSet());
    }

    private static String text(Path file) throws IOException {
        return Files.isRegularFile(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
    }
}
