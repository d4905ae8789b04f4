package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
    private static final String THREADS = "--threads";
    private static final String EXACT = "--exact";

    @Parameters(index = "0", paramLabel = "PUZZLE", description = "patience or pebble.")
    String puzzle = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "The input (default: standard input).")
    @Nullable
    Path file;

    @Mixin
    StrategyOption strategies = new StrategyOption();

    @Option(names = THREADS, paramLabel = "N", description = "Threads to solve on (default: one for each core).")
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = EXACT, description = "Print a reduced fraction, from exact arithmetic instead of a strategy.")
    boolean exact;

    @Mixin
    ShapeOptions shape = new ShapeOptions();

    @Mixin
    PluginOption plugins = new PluginOption();

    /**
     * Reads a well-formed {@code solve} without picocli, which takes as long to load as the JVM takes to start. Null
     * leaves anything else to picocli, with its help and its messages.
     */
    static @Nullable SolveCommand quickly(String[] args) {
        if (args.length < 2 || !args[0].equals("solve")) {
            return null;
        }
        var command = new SolveCommand();
        Set<String> seen = new HashSet<>();
        for (int i = 1; i < args.length; i++) {
            String[] option = args[i].split("=", 2);
            if (!args[i].startsWith("-") || args[i].equals("-")) {
                if (command.file != null) {
                    return null;
                }
                command.file = command.puzzle.isEmpty() ? null : Solving.pathOf(args[i]);
                command.puzzle = command.puzzle.isEmpty() ? args[i] : command.puzzle;
            } else if (!seen.add(option[0])) {
                return null;
            } else if (args[i].equals(EXACT)) {
                command.exact = true;
            } else if (!command.set(option[0], option.length == 2 ? option[1] : ++i < args.length ? args[i] : "-")) {
                return null;
            }
        }
        return command.puzzle.isEmpty() ? null : command;
    }

    private boolean set(String option, String value) {
        try {
            switch (option) {
                case StrategyOption.NAME -> strategies.ids.add(value);
                case THREADS -> threads = Integer.parseInt(value);
                case ShapeOptions.PILES -> shape.piles = Integer.parseInt(value);
                case ShapeOptions.DEPTH -> shape.depth = Integer.parseInt(value);
                default -> {
                    return false;
                }
            }
            return !value.startsWith("-");
        } catch (NumberFormatException leftToPicocli) {
            return false;
        }
    }

    @Override
    public int run(InputStream stdin, Output output) {
        BadInputException.requireRange(THREADS, threads, 1, MOST_THREADS);
        if (strategies.ids.size() > 1) {
            throw new BadInputException("solve takes one strategy, not " + strategies.ids);
        }
        var solving = new Solving(file, threads, stdin, output);
        if (plugins.files.isEmpty()) {
            solve(shape.suite(puzzle), solving);
            return Exit.OK;
        }
        return plugins.run(List.of(shape.suite(puzzle)), output, suites -> {
            solve(suites.get(0), solving);
            return false;
        });
    }

    private <I> void solve(Suite<I> suite, Solving solving) {
        Strategy<I> chosen = strategies.ids.isEmpty() ? null : suite.strategy(strategies.ids.get(0));
        if (exact) {
            if (!puzzle.equals(Patience.NAME)) {
                throw new BadInputException("--exact applies only to patience");
            }
            solving.exactly(shape.patience());
        } else if (chosen == null) {
            solving.withFastest(suite.puzzle(), builtIn(suite));
        } else if (builtIn(suite).strategies().contains(chosen)) {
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
