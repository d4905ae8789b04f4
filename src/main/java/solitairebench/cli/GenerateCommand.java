package solitairebench.cli;

import java.io.InputStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;

@Command(
        name = "generate",
        description = "Print a workload's inputs in the judges' format.",
        footerHeading = "%nExample:%n",
        footer = "  solitaire-bench generate patience --workload random --count 1000 --seed 7")
final class GenerateCommand implements Commands.Action {
    @Parameters(paramLabel = "PUZZLE", description = "patience or pebble.")
    String puzzle;

    @Option(names = "--workload", paramLabel = "NAME", description = "As in list (default: the puzzle's first).")
    @Nullable
    String workload;

    @Option(names = "--count", paramLabel = "N", description = "Deals or boards (default: as many as bench uses).")
    @Nullable
    Long count;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same inputs (default: 2005).")
    long seed = Workload.DEFAULT_SEED;

    @Override
    public int run(InputStream stdin, Output output) {
        generate(Suite.named(puzzle), output);
        return Exit.OK;
    }

    private <I> void generate(Suite<I> suite, Output output) {
        Workload<I> chosen = workload == null ? suite.puzzle().workloads().get(0) : suite.workload(workload);
        long total = count == null ? (long) chosen.operations() * chosen.batchSize() : count;
        BadInputException.requireRange("--count", total, 1, 1_000_000_000);
        output.print(suite.contest().header(total));
        Stream.generate(chosen.inputs(seed))
                .limit(total)
                .takeWhile(input -> output.isRead())
                .map(suite.contest()::write)
                .forEachOrdered(output::print);
    }
}
