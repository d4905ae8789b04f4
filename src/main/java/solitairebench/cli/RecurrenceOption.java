package solitairebench.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --recurrence} option. */
final class RecurrenceOption {
    @Option(
            names = "--recurrence",
            paramLabel = "FILE",
            description = "Your own memoised search as a .java file, instead of the puzzles.")
    @Nullable
    Path file;
}
