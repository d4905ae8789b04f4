package solitairebench.report.document;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.text.Printable;

/** Writes a command of this program so that it works when it is pasted into a shell. */
public final class CommandText {
    private static final String BUILT_JAR = "target/solitaire-bench.jar";

    private CommandText() {}

    /** Writes a command for a page or for Markdown, which may be read anywhere. */
    public static String published(List<String> arguments) {
        return line(BUILT_JAR, arguments);
    }

    /** Writes a command for this terminal, with the jar that is running. It is never wrapped, as shells continue lines in different ways. */
    public static String here(List<String> arguments) {
        String classPath = System.getProperty("java.class.path");
        if (!classPath.endsWith(".jar") || classPath.contains(File.pathSeparator)) {
            return published(arguments);
        }
        Path jar = Path.of(classPath).toAbsolutePath().normalize();
        Path here = Path.of("").toAbsolutePath();
        return line((jar.startsWith(here) ? here.relativize(jar) : jar).toString(), arguments);
    }

    private static String line(String jar, List<String> arguments) {
        return Stream.concat(Stream.of("java", "-jar", jar), arguments.stream())
                .map(word -> word.matches("[\\w.,:=+%/-]+")
                        ? word
                        : "'" + Printable.of(word).replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
