package solitairebench.bench.child;

import java.util.List;
import solitairebench.strategy.Solver;

/** A solver cycling through a workload: what both JMH and the cold probe time. */
public final class Operations<I> implements AutoCloseable {
    private final Solver<I> solver;
    private final List<List<I>> batches;
    private int next;

    Operations(Solver<I> solver, List<List<I>> batches) {
        this.solver = solver;
        this.batches = batches;
    }

    /** Takes a different batch each time, or the branch predictor would learn the one. */
    public double runNext() {
        int current = next;
        next = current + 1 == batches.size() ? 0 : current + 1;
        return run(current);
    }

    double run(int index) {
        // Clearing the memo is part of a strategy's cost, so it is timed.
        solver.reset();
        List<I> batch = batches.get(index);
        double sum = 0;
        for (int i = 0; i < batch.size(); i++) {
            sum += solver.solve(batch.get(i));
        }
        return sum;
    }

    void rewind() {
        next = 0;
    }

    @Override
    public void close() {
        solver.close();
    }
}
