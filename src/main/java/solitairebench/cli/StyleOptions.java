package solitairebench.cli;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import solitairebench.report.document.Format;
import solitairebench.report.document.Style;
import solitairebench.text.Output;

/** The options that say how to print. */
final class StyleOptions {
    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), markdown, csv or json.")
    Format format = Format.TEXT;

    @Mixin
    WideOption width = new WideOption();

    Style applyTo(Output output) {
        return width.applyTo(output, format);
    }
}
