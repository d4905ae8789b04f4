package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solitairebench.patience.Patience;
import solitairebench.patience.solvers.PatienceStrategies;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.ContestPuzzle;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.suite.AnswerStream;
import solitairebench.suite.Suite;
import solitairebench.text.Output;
import solitairebench.text.TextSource;
import solitairebench.verify.CheckFailure;
import solitairebench.verify.Watchdog;

/** The work of {@code solve}. */
final class Solving {
    private final @Nullable Path file;
    private final int threads;
    private final InputStream stdin;
    private final Output output;

    Solving(@Nullable Path file, int threads, InputStream stdin, Output output) {
        this.file = file;
        this.threads = threads;
        this.stdin = stdin;
        this.output = output;
    }

    <I> void withFastest(ContestPuzzle<I> puzzle, Catalogue<I> catalogue) {
        solve(puzzle, catalogue, catalogue.strategies().get(0));
    }

    <I> void with(Suite<I> suite, Strategy<I> strategy) {
        boolean preferred =
                strategy.id().equals(suite.catalogue().strategies().get(0).id());
        solve(suite.contest(), new Catalogue<>(List.of(strategy)), preferred ? strategy : null);
    }

    <I> void withUntrusted(Suite<I> suite, Strategy<I> strategy) {
        var watchdog = new Watchdog();
        try {
            watchdog.run(() -> {
                solve(suite.contest(), new Catalogue<>(List.of(watchdog.watched(strategy))), null);
                return true;
            });
        } catch (CheckFailure | IllegalArgumentException e) {
            throw new CheckFailure(
                    strategy.id() + " failed: " + e.getMessage(),
                    e instanceof CheckFailure failure ? failure.details() : List.of());
        }
    }

    void exactly(Patience puzzle) {
        try (TextSource source = open()) {
            new AnswerStream<>(
                            puzzle,
                            source,
                            deal -> PatienceStrategies.exact(deal).toString(),
                            output)
                    .run();
        }
    }

    private <I> void solve(ContestPuzzle<I> puzzle, Catalogue<I> catalogue, @Nullable Strategy<I> forWorkers) {
        try (TextSource source = open();
                Solver<I> solver = catalogue.newSolver(threads)) {
            var stream = new AnswerStream<>(puzzle, source, input -> puzzle.format(solver.solve(input)), output);
            if (forWorkers != null) {
                stream.useWorkers(forWorkers, threads);
            }
            stream.run();
        }
    }

    private TextSource open() {
        return file == null || file.toString().equals("-") ? new TextSource("<stdin>", stdin) : TextSource.open(file);
    }
}
