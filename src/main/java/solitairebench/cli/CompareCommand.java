package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solitairebench.analysis.Comparison;
import solitairebench.report.ComparisonView;
import solitairebench.results.Dataset;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;
import solitairebench.text.Printable;

@Command(
        description = "Compare two runs cell by cell, and exit 1 on a significant slowdown.",
        footerHeading = "%nExample:%n",
        footer = "  solitaire-bench compare before.json after.json --threshold 10")
final class CompareCommand implements Commands.Action {
    @Parameters(index = "0", paramLabel = "OLD", description = "A run folder or a JMH result file.")
    Path before;

    @Parameters(index = "1", paramLabel = "NEW", description = "The same, after the change.")
    Path after;

    @Option(
            names = "--threshold",
            paramLabel = "PERCENT",
            description = "The smallest change that matters (default: 5).")
    String threshold = "5";

    @Mixin
    FormatOption format;

    @Mixin
    DecimalOption decimal;

    @Override
    public int run(InputStream stdin, Output output) {
        if (!threshold.matches("\\d{1,6}(\\.\\d+)?%?")) {
            throw new BadInputException(
                    "--threshold is a percentage such as 5 or 2.5, not " + Printable.quoted(threshold));
        }
        Comparison comparison = Comparison.of(
                Dataset.read(List.of(before), decimal.mark),
                Dataset.read(List.of(after), decimal.mark),
                Double.parseDouble(threshold.replace("%", "")) / 100);
        comparison.warnings().forEach(output::warn);
        output.print(ComparisonView.render(comparison, format.format));
        return comparison.count(Comparison.Verdict.SLOWER) > 0 ? Exit.FAILED : Exit.OK;
    }
}
