package solitairebench.bench.child;

import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/** A solver that is built anew at each reset, so that whatever it sets up is timed, and no table of it survives. */
final class RebuildingSolver<I> implements Solver<I> {
    private final Strategy<I> strategy;
    private final int threads;
    private Solver<I> current;

    RebuildingSolver(Strategy<I> strategy, int threads) {
        this.strategy = strategy;
        this.threads = threads;
        this.current = strategy.newSolver(threads);
    }

    @Override
    public void reset() {
        current.close();
        current = strategy.newSolver(threads);
    }

    @Override
    public double solve(I input) {
        return current.solve(input);
    }

    @Override
    public void close() {
        current.close();
    }
}
