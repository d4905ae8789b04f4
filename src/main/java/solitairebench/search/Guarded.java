package solitairebench.search;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;

/** Holds a solver to its strategy's limits and to the heap, and sees to it that earlier inputs cost no answer. */
public final class Guarded<I> implements Solver<I> {
    private final Supplier<Solver<I>> factory;
    private final Consumer<I> precheck;
    private final boolean crowds;
    private @Nullable Solver<I> solver;
    private boolean holdsAnswers;

    /**
     * Guards the solvers of a factory.
     *
     * @param precheck throws on an input that must not be searched
     * @param crowds whether what the solver keeps from one input can be in the way of the next
     */
    public Guarded(Supplier<Solver<I>> factory, Consumer<I> precheck, boolean crowds) {
        this.factory = factory;
        this.precheck = precheck;
        this.crowds = crowds;
    }

    @Override
    public double solve(I input) {
        precheck.accept(input);
        boolean holdsMemory = solver != null;
        try {
            solver = solver == null ? factory.get() : solver;
            double answer = solver.solve(input);
            holdsAnswers = true;
            return answer;
        } catch (GaveUpException | OutOfMemoryError e) {
            boolean crowded = crowds && (e instanceof GaveUpException ? holdsAnswers : holdsMemory);
            // A reset would keep the memo's memory.
            close();
            if (crowded) {
                return solve(input);
            }
            throw e instanceof GaveUpException gaveUp ? gaveUp : Budget.heapTooSmall();
        }
    }

    @Override
    public void reset() {
        holdsAnswers = false;
        if (solver != null) {
            solver.reset();
        }
    }

    @Override
    public void close() {
        Solver<I> old = solver;
        solver = null;
        holdsAnswers = false;
        if (old != null) {
            old.close();
        }
    }
}
