package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solitairebench.layouts.UsersFiles;
import solitairebench.patience.Patience;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;

@Command(
        name = "solve",
        description = "Solve deals or boards, printing an answer a line as the judges expect.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  solitaire-bench solve patience deals.txt",
            "  solitaire-bench solve patience --piles 13 --exact < deck.txt",
            "  echo -oo-o | solitaire-bench solve pebble"
        })
final class SolveCommand implements Commands.Action {
    static final int MOST_THREADS = 256;
    private static final String THREADS = "--threads";

    @Parameters(index = "0", paramLabel = "PUZZLE", description = "patience or pebble.")
    String puzzle = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "The input (default: standard input).")
    @Nullable
    Path file;

    @Mixin
    StrategyOption strategies = new StrategyOption();

    @Option(names = THREADS, paramLabel = "N", description = "Threads to solve on (default: one for each core).")
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--exact", description = "Print a reduced fraction, from exact arithmetic instead of a strategy.")
    boolean exact;

    @Mixin
    ShapeOptions shape = new ShapeOptions();

    @Mixin
    PluginOption plugins = new PluginOption();

    @Override
    public int run(InputStream stdin, Output output) {
        BadInputException.requireRange(THREADS, threads, 1, MOST_THREADS);
        if (strategies.ids.size() > 1) {
            throw new BadInputException("solve takes one strategy, not " + strategies.ids);
        }
        var solving = new Solving(file, threads, stdin, output);
        if (plugins.files.isEmpty()) {
            solve(shape.suite(puzzle), List.of(), solving);
            return Exit.OK;
        }
        return plugins.run(UsersFiles.NONE, output, suites -> {
            solve(shape.suite(puzzle), suites, solving);
            return false;
        });
    }

    /** A plug-in is unchecked here, so it answers only when it is asked for by name. */
    @SuppressWarnings("unchecked") // Suites of one name have one type of input.
    private <I> void solve(Suite<I> suite, List<Suite<?>> withPlugins, Solving solving) {
        List<Strategy<I>> all = withPlugins.stream()
                .filter(other -> other.puzzle().name().equals(puzzle))
                .flatMap(other -> ((Suite<I>) other).catalogue().strategies().stream())
                .toList();
        Strategy<I> chosen = strategies.ids.isEmpty()
                ? null
                : (all.isEmpty() ? suite : suite.with(all)).strategy(strategies.ids.get(0));
        if (exact) {
            if (!puzzle.equals(Patience.NAME)) {
                throw new BadInputException("--exact applies only to patience");
            }
            solving.exactly(shape.patience());
        } else if (chosen == null) {
            solving.withFastest(suite.contest(), suite.catalogue());
        } else if (suite.catalogue().ids().contains(chosen.id())) {
            solving.with(suite, chosen);
        } else {
            solving.withUntrusted(suite, chosen);
        }
    }
}
