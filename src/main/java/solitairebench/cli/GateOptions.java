package solitairebench.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import solitairebench.analysis.Change;
import solitairebench.analysis.Comparison;
import solitairebench.report.ComparisonReport;
import solitairebench.report.document.Style;
import solitairebench.results.Result;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;
import solitairebench.text.Printable;

/** The options that turn a comparison into an exit code. */
final class GateOptions {
    @Option(
            names = "--threshold",
            paramLabel = "PERCENT",
            description = "The smallest change that matters (default: 5).")
    @Nullable
    String threshold;

    @Option(names = "--strict", description = "Also exit 1 if a slowdown cannot be ruled out.")
    boolean strict;

    @Option(
            names = "--allow-missing",
            description = "Pass a cell that one side lacks, as when it was removed on purpose.")
    boolean allowMissing;

    boolean isGiven() {
        return threshold != null || strict || allowMissing;
    }

    /** Returns the threshold as a share, so that 5% is 0.05. */
    double threshold() {
        String percent = threshold == null ? "5" : threshold;
        if (!percent.matches("\\d{1,6}(\\.\\d+)?%?")) {
            throw new BadInputException(
                    "--threshold is a percentage such as 5 or 2.5, not " + Printable.quoted(percent));
        }
        return Double.parseDouble(percent.replace("%", "")) / 100;
    }

    /** Prints a comparison, and returns whether it fails the gate. */
    boolean fails(Comparison comparison, Style style, Output output) {
        comparison.warnings().forEach(output::warn);
        new ComparisonReport(comparison, Glossaries.builtIn()).print(style, output);
        output.flush();
        Optional<String> doubt = comparison.doubt().filter(reason -> strict);
        doubt.ifPresent(reason -> output.tell("error: --strict: " + reason));
        boolean missing = !allowMissing && !comparison.with(Change.Gap.MISSING).isEmpty();
        if (missing && !comparison.fails()) {
            output.tell(
                    "error: not every cell was measured on both sides; if that is on purpose, pass --allow-missing");
        }
        return comparison.fails() || missing || doubt.isPresent();
    }

    /** Whether a strategy or a workload that was named was declined in every cell, and so is in no row. */
    boolean lacksAny(Stream<String> names, Comparison comparison, Output output) {
        List<String> declined = names.filter(name ->
                        comparison.sides().after().all().stream().anyMatch(result -> isOf(result, name))
                                && comparison.changes().stream().noneMatch(change -> isOf(change.subject(), name)))
                .filter(name -> !allowMissing)
                .toList();
        declined.forEach(
                name -> output.error(name + " was not compared, as each of its cells was declined; leave it out"));
        return !declined.isEmpty();
    }

    private static boolean isOf(Result result, String name) {
        return result.cell().params().containsValue(name);
    }
}
