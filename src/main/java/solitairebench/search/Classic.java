package solitairebench.search;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/**
 * One of the classic five. It holds its solver to the strategy's limits and to the heap, so that the solver itself
 * can show its idea and nothing else.
 */
public record Classic<I>(
        String id,
        String description,
        boolean parallel,
        Function<I, Optional<String>> limit,
        IntFunction<Search<I>> factory)
        implements Strategy<I> {

    public static <I> Strategy<I> sequential(
            String id, String description, Function<I, Optional<String>> limit, Supplier<Search<I>> factory) {
        return new Classic<>(id, description, false, limit, threads -> factory.get());
    }

    public static <I> Strategy<I> threaded(
            String id, String description, Function<I, Optional<String>> limit, IntFunction<Search<I>> factory) {
        return new Classic<>(id, description, true, limit, factory);
    }

    @Override
    public Optional<String> declines(I input) {
        return limit.apply(input);
    }

    @Override
    public Solver<I> newSolver(int threads) {
        Search<I> search = factory.apply(threads);
        return new Search<>() {
            @Override
            public double solve(I input) {
                Limits.require(declines(input));
                try {
                    return search.solve(input);
                } catch (OutOfMemoryError e) {
                    throw Budget.heapTooSmall();
                }
            }

            @Override
            public long positionsVisited() {
                return search.positionsVisited();
            }

            @Override
            public void reset() {
                search.reset();
            }

            @Override
            public void close() {
                search.close();
            }
        };
    }
}
