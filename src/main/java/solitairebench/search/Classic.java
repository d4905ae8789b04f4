package solitairebench.search;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/**
 * One of the classic five. It holds its solver to the strategy's limits and to the heap, so that the solver itself can
 * show its idea and nothing else.
 *
 * @param precheck gives up, before the search, on an input that is sure to pass the budget
 * @param crowds as in {@link Guarded}
 *
 */
public record Classic<I>(Strategy<I> plain, Consumer<I> precheck, boolean crowds, double shareFilled)
        implements Unpruned<I> {
    public static <I> Strategy<I> recursive(Strategy<I> plain) {
        return new Classic<>(plain, input -> {}, true, 0);
    }

    /** {@code pieces} is what a level counts, such as cards. */
    public static <I> Strategy<I> bottomUp(
            String pieces, Strategy<I> sameArray, Function<LevelRunner, Solver<I>> solver, double filled) {
        return table(
                SimpleStrategy.sequential(
                        ForkJoin.ON_ONE_THREAD,
                        "No recursion: every position, from the fewest " + pieces + " up",
                        sameArray::declines,
                        () -> solver.apply(LevelRunner.sequential())),
                filled);
    }

    public static <I> Strategy<I> forkJoin(
            Strategy<I> sameArray, Function<LevelRunner, Solver<I>> solver, double filled) {
        return table(
                SimpleStrategy.threaded(
                        ForkJoin.ID,
                        "No recursion: every position, with the work split over all cores",
                        sameArray::declines,
                        threads -> solver.apply(new ForkJoin(threads))),
                filled);
    }

    private static <I> Strategy<I> table(Strategy<I> plain, double filled) {
        return new Classic<>(plain, input -> {}, true, filled);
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
