package solitairebench.cli;

import picocli.CommandLine.Option;
import solitairebench.report.Format;

/** The {@code --format} option. */
final class FormatOption {
    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), markdown, csv or json.")
    Format format = Format.TEXT;
}
