package solitairebench.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import solitairebench.results.DecimalMark;

/** The {@code --decimal} option. */
final class DecimalOption {
    @Option(
            names = "--decimal",
            paramLabel = "point|comma",
            description = "The decimal mark of a CSV that leaves it unclear.")
    @Nullable
    DecimalMark mark;
}
