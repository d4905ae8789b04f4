package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import solitairebench.analysis.Comparison;
import solitairebench.results.Dataset;
import solitairebench.text.Output;

@Command(
        description = "Compare two runs cell by cell, and exit 1 on a failure or a significant slowdown.",
        footerHeading = "%nExample:%n",
        footer = "  solitaire-bench compare before.json after.json --threshold 10")
final class CompareCommand implements Commands.Action {
    @Parameters(index = "0", paramLabel = "OLD", description = "A run folder, a JMH result file, or a folder of them.")
    Path before;

    @Parameters(index = "1", paramLabel = "NEW", description = "The same, after the change.")
    Path after;

    @Mixin
    GateOptions gate;

    @Mixin
    FormatOption format;

    @Mixin
    DecimalOption decimal;

    @Override
    public int run(InputStream stdin, Output output) {
        double threshold = gate.threshold();
        Comparison comparison = Comparison.of(
                Dataset.read(List.of(before), decimal.mark), Dataset.read(List.of(after), decimal.mark), threshold);
        return Exit.of(gate.fails(comparison, format.format, output), false);
    }
}
