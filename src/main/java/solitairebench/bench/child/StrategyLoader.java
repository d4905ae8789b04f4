package solitairebench.bench.child;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.search.Classic;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.ExactSolver;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;

/**
 * The strategy that a child JVM is to run.
 *
 * @param loader makes it; a plug-in's constructor and static fields run only then, so that they can be measured
 * @param convert turns an input into what it takes, which is done outside any clock
 */
record StrategyLoader<I, J>(Supplier<Strategy<J>> loader, Function<I, J> convert) {

    static <I> StrategyLoader<I, ?> of(Suite<I> suite, Origin origin, String id, boolean timed) {
        return switch (origin.kind()) {
            case THIS_BUILD -> {
                Strategy<I> strategy = timed ? Classic.unguarded(suite.strategy(id)) : suite.strategy(id);
                yield new StrategyLoader<I, I>(() -> strategy, input -> input);
            }
            case PLUGIN ->
                new StrategyLoader<I, I>(() -> Plugins.instantiate(suite, origin.className()), input -> input);
            case IDLE ->
                new StrategyLoader<I, I>(
                        () -> SimpleStrategy.sequential(id, "", input -> Optional.empty(), () -> input -> 0),
                        input -> input);
            case WHOLE_BUILD -> {
                var build = new WholeBuild(origin.path());
                Strategy<Object> strategy = build.strategies(suite).stream()
                        .filter(one -> one.id().equals(id))
                        .findFirst()
                        .orElseThrow();
                yield new StrategyLoader<I, Object>(() -> strategy, build::parse);
            }
        };
    }

    /** Converts the inputs now, and builds the strategy and its solver when asked. */
    Supplier<Operations<?>> prepare(
            List<List<I>> batches, @Nullable Number[][] answers, int threads, boolean countsSetUp) {
        List<List<J>> converted = batches.stream()
                .map(batch -> batch.stream().map(convert).toList())
                .toList();
        return () -> new Operations<>(
                countsSetUp
                        ? new RebuildingSolver<>(loader.get(), threads)
                        : loader.get().newSolver(threads),
                converted,
                answers);
    }

    /** Loads the strategy for the checks, which hold this build's inputs. */
    Strategy<I> load() {
        Strategy<J> strategy = loader.get();
        return new SimpleStrategy<>(
                strategy.id(),
                "",
                strategy.parallel(),
                input -> strategy.declines(convert.apply(input)),
                threads -> converting(strategy.newSolver(threads)));
    }

    private Solver<I> converting(Solver<J> solver) {
        return new ExactSolver<>() {
            @Override
            public Number solveExactly(I input) {
                return ExactSolver.answerOf(solver, convert.apply(input));
            }

            @Override
            public void reset() {
                solver.reset();
            }

            @Override
            public void close() {
                solver.close();
            }
        };
    }
}
