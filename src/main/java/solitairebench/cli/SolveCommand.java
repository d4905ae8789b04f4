package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solitairebench.patience.Patience;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;

@Command(
        description = "Solve deals or boards, printing an answer a line as the judges expect.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  solitaire-bench solve patience deals.txt",
            "  solitaire-bench solve patience --piles 13 --exact < deck.txt",
            "  echo -oo-o | solitaire-bench solve pebble"
        })
final class SolveCommand implements Commands.Action {
    private static final int MOST_THREADS = 256;

    @Parameters(index = "0", paramLabel = "PUZZLE", description = "patience or pebble.")
    String puzzle;

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "The input (default: standard input).")
    @Nullable
    Path file;

    @Option(names = "--strategy", paramLabel = "ID", description = "Default: the one that suits each input's shape.")
    @Nullable
    String strategy;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to solve on (default: one for each core).")
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--exact", description = "Print a reduced fraction, from exact arithmetic instead of a strategy.")
    boolean exact;

    @Mixin
    ShapeOptions shape;

    @Mixin
    PluginOption plugins;

    @Override
    public int run(InputStream stdin, Output output) {
        Commands.requireRange("--threads", threads, 1, MOST_THREADS);
        return plugins.run(List.of(shape.suite(puzzle)), output, suites -> {
            solve(suites.get(0), new Solving(file, threads, stdin, output));
            return false;
        });
    }

    private <I> void solve(Suite<I> suite, Solving solving) {
        Strategy<I> chosen = strategy == null ? null : suite.strategy(strategy);
        if (exact) {
            if (!puzzle.equals(Patience.NAME)) {
                throw new BadInputException("--exact applies only to patience");
            }
            solving.exactly(shape.patience());
        } else if (chosen == null) {
            solving.withFastest(suite.puzzle(), plugins.files.isEmpty() ? suite.catalogue() : builtIn(suite));
        } else if (builtIn(suite).find(chosen.id()).isPresent()) {
            solving.with(suite, chosen);
        } else {
            solving.withUntrusted(suite, chosen);
        }
    }

    /** A plug-in is unchecked here, so it answers only when it is asked for by name. */
    private <I> Catalogue<I> builtIn(Suite<I> suite) {
        int count = Suite.named(puzzle).catalogue().strategies().size();
        return new Catalogue<>(suite.catalogue().strategies().subList(0, count));
    }
}
