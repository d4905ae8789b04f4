package solitairebench.search;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Specialist;
import solitairebench.strategy.Strategy;

/** A strategy put together from its parts, so that a catalogue needs only a line for it. */
public record SimpleStrategy<I>(
        String id,
        String description,
        boolean parallel,
        Function<I, Optional<String>> limit,
        Predicate<I> strength,
        IntFunction<Solver<I>> factory)
        implements Specialist<I> {

    public SimpleStrategy(
            String id,
            String description,
            boolean parallel,
            Function<I, Optional<String>> limit,
            IntFunction<Solver<I>> factory) {
        this(id, description, parallel, limit, input -> true, factory);
    }

    public static <I> Strategy<I> specialist(
            String id,
            String description,
            Function<I, Optional<String>> limit,
            Predicate<I> strength,
            Supplier<Solver<I>> factory) {
        return new SimpleStrategy<>(id, description, false, limit, strength, threads -> factory.get());
    }

    public static <I> Strategy<I> sequential(
            String id, String description, Function<I, Optional<String>> limit, Supplier<Solver<I>> factory) {
        return new SimpleStrategy<>(id, description, false, limit, threads -> factory.get());
    }

    @Override
    public Optional<String> declines(I input) {
        return limit.apply(input);
    }

    @Override
    public boolean suits(I input) {
        return strength.test(input);
    }

    @Override
    public Solver<I> newSolver(int threads) {
        return factory.apply(threads);
    }
}
