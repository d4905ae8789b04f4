package solitairebench.search;

import java.util.Optional;
import java.util.function.Consumer;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/**
 * One of the classic five. It holds its solver to the strategy's limits and to the heap, so that the solver itself can
 * show its idea and nothing else.
 *
 * @param precheck gives up, before the search, on an input that is sure to pass the budget
 * @param crowds as in {@link Guarded}
 */
public record Classic<I>(Strategy<I> plain, Consumer<I> precheck, boolean crowds, double shareFilled)
        implements Unpruned<I> {
    public static final String BOTTOM_UP = "bottom-up";
    public static final String FORK_JOIN = "fork-join";

    public static <I> Strategy<I> recursive(Strategy<I> plain) {
        return new Classic<>(plain, input -> {}, true, 0);
    }

    public static <I> Strategy<I> table(Strategy<I> plain, double shareFilled) {
        return new Classic<>(plain, input -> {}, true, shareFilled);
    }

    /** A user's copy of a classic solver has no guard around it, so the original is timed without its own. */
    public static <I> Strategy<I> unguarded(Strategy<I> strategy) {
        return strategy instanceof Classic<I> classic ? classic.plain : strategy;
    }

    @Override
    public String id() {
        return plain.id();
    }

    @Override
    public String description() {
        return plain.description();
    }

    @Override
    public boolean parallel() {
        return plain.parallel();
    }

    @Override
    public Optional<String> declines(I input) {
        return plain.declines(input);
    }

    @Override
    public Solver<I> newSolver(int threads) {
        Consumer<I> limits = input -> Limits.require(declines(input));
        return new Guarded<>(() -> plain.newSolver(threads), limits.andThen(precheck), crowds);
    }
}
