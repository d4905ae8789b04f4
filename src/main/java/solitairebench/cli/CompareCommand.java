package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solitairebench.analysis.Comparison;
import solitairebench.report.document.Style;
import solitairebench.results.Dataset;
import solitairebench.results.RunInfo;
import solitairebench.results.Sides;
import solitairebench.results.jmh.Datasets;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;

@Command(
        name = "compare",
        description = "Compare old and new results, and exit 1 on a failure or a clear slowdown.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  solitaire-bench compare before.json after.json --threshold 10",
            "  solitaire-bench compare before-and-after.md --where size=1000",
            "  solitaire-bench compare results/reference results/my-run"
        })
final class CompareCommand implements Commands.Action {
    @Parameters(
            index = "0",
            paramLabel = "OLD",
            description = "The old results, as report reads them; or one file that holds both sides.")
    Path first;

    @Parameters(index = "1", arity = "0..1", paramLabel = "NEW", description = "The new results.")
    @Nullable
    Path second;

    @Option(
            names = "--old",
            paramLabel = "HEADING",
            description = "In one file, the heading of the old table, if its words do not say.")
    @Nullable
    String old;

    @Mixin
    GateOptions gate;

    @Mixin
    ReadOptions reading;

    @Override
    public int run(InputStream stdin, Output output) {
        Style style = reading.styles.applyTo(output);
        double threshold = gate.threshold();
        List<Dataset> read = reading.filtered(Stream.concat(Stream.of(first), Stream.ofNullable(second))
                .map(path -> Datasets.read(List.of(path), reading.mark, stdin))
                .toList());
        if (old != null && (read.size() == 2 || !read.get(0).runs().isEmpty())) {
            throw new BadInputException("--old names a table within one file; of two paths, the first is the old one");
        }
        Sides sides = read.size() == 2
                ? Sides.of(read.get(0), read.get(1))
                : Sides.ofRun(read.get(0))
                        .or(() -> Sides.ofTables(read.get(0), old))
                        .orElseThrow(
                                () -> new BadInputException(
                                        first
                                                + ": is neither a file of two tables nor a run made with --against; pass the old and the new results"));
        Comparison comparison = Comparison.of(
                sides,
                sides.against()
                        .filter(run -> gate.threshold == null)
                        .map(RunInfo.Against::threshold)
                        .orElse(threshold));
        return Exit.of(gate.fails(comparison, style, output), false);
    }
}
