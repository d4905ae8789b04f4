package solitairebench.cli;

import picocli.CommandLine.Option;
import solitairebench.report.document.Format;
import solitairebench.report.document.Style;
import solitairebench.text.Output;

/** The {@code --wide} option. */
final class WideOption {
    @Option(names = "--wide", description = "Show every column, and do not wrap at 80.")
    boolean wide;

    Style applyTo(Output output, Format format) {
        var style = new Style(format, wide);
        output.fit(style.columns());
        return style;
    }
}
