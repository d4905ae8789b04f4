package solitairebench.cli;

import picocli.CommandLine.Option;
import solitairebench.report.document.Format;
import solitairebench.report.document.Style;
import solitairebench.text.Output;

/** The options that say how to print. */
final class StyleOptions {
    static final String WIDE = "Show every column, and do not wrap at 80.";

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), markdown, csv or json.")
    Format format = Format.TEXT;

    @Option(names = "--wide", description = WIDE)
    boolean wide;

    Style applyTo(Output output) {
        var style = new Style(format, wide);
        output.fit(style.columns());
        return style;
    }
}
