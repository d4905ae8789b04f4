package solitairebench.search;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/**
 * One of the classic five. It holds its solver to the strategy's limits and to the heap, so that the solver itself can
 * show its idea and nothing else.
 *
 * @param precheck gives up, before the search, on an input that is sure to pass the budget
 * @param tableFilled for an input, the positions that it solves whether or not they are reachable; null for a recursion
 */
public record Classic<I>(
        Strategy<I> plain, Consumer<I> precheck, @Nullable ToLongFunction<I> tableFilled) implements Strategy<I> {
    public static <I> Strategy<I> recursive(Strategy<I> plain) {
        return new Classic<>(plain, input -> {}, null);
    }

    /** {@code pieces} is what a level counts, such as cards. */
    public static <I> Strategy<I> bottomUp(
            String pieces, Strategy<I> sameArray, Function<LevelRunner, Solver<I>> solver, ToLongFunction<I> filled) {
        return table(
                SimpleStrategy.sequential(
                        ForkJoin.ON_ONE_THREAD,
                        "No recursion: every position, from the fewest " + pieces + " up",
                        sameArray::declines,
                        () -> solver.apply(LevelRunner.sequential())),
                filled);
    }

    public static <I> Strategy<I> forkJoin(
            Strategy<I> sameArray, Function<LevelRunner, Solver<I>> solver, ToLongFunction<I> filled) {
        return table(
                SimpleStrategy.threaded(
                        ForkJoin.ID,
                        "No recursion: every position, with the work split over all cores",
                        sameArray::declines,
                        threads -> solver.apply(new ForkJoin(threads))),
                filled);
    }

    private static <I> Strategy<I> table(Strategy<I> plain, ToLongFunction<I> filled) {
        return new Classic<>(plain, input -> {}, filled);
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
        return new Guarded(plain.newSolver(threads));
    }

    private final class Guarded implements Solver<I> {
        private final Solver<I> solver;
        private boolean used;

        Guarded(Solver<I> solver) {
            this.solver = solver;
        }

        @Override
        public double solve(I input) {
            Limits.require(declines(input));
            precheck.accept(input);
            try {
                double answer = solver.solve(input);
                used = true;
                return answer;
            } catch (GaveUpException | OutOfMemoryError e) {
                boolean crowded = used;
                reset();
                // What earlier inputs left in the memo must not count against this one.
                if (crowded) {
                    return solve(input);
                }
                throw e instanceof GaveUpException gaveUp ? gaveUp : Budget.heapTooSmall();
            }
        }

        @Override
        public void reset() {
            used = false;
            solver.reset();
        }

        @Override
        public void close() {
            solver.close();
        }
    }
}
