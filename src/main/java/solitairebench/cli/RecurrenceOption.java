package solitairebench.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import solitairebench.layouts.UsersFiles;
import solitairebench.text.BadInputException;

/** The options that name a user's own search. */
final class RecurrenceOption {
    @Option(
            names = "--recurrence",
            paramLabel = "FILE",
            description =
                    "Instead of the puzzles: your class with a @Memo method, or the Recurrence that drives it. Repeatable.")
    List<Path> sources = new ArrayList<>();

    @Option(
            names = "--class-path",
            paramLabel = "PATH",
            description = "The folders and jars that those files need, as for java -cp.")
    String classPath = "";

    UsersFiles files() {
        List<String> entries = Stream.of(classPath.split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .flatMap(RecurrenceOption::expanded)
                .toList();
        if (sources.isEmpty() && !classPath.isEmpty()) {
            throw new BadInputException("--class-path is for the files of --recurrence, which is missing");
        }
        entries.stream().filter(entry -> !new File(entry).exists()).findFirst().ifPresent(entry -> {
            throw new BadInputException("--class-path: " + entry + ": no such file or folder");
        });
        return new UsersFiles(sources.stream().map(Path::toString).distinct().toList(), entries);
    }

    /** The java launcher reads a last name of {@code *} as all the jars in that folder. */
    private static Stream<String> expanded(String entry) {
        var file = new File(entry);
        File[] jars = file.getName().equals("*")
                ? new File(Objects.requireNonNullElse(file.getParent(), "."))
                        .listFiles((folder, name) -> name.endsWith(".jar") || name.endsWith(".JAR"))
                : null;
        return jars == null
                ? Stream.of(entry)
                : Stream.of(jars).map(File::getPath).sorted();
    }
}
