package solitairebench.bench.child;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import solitairebench.search.Search;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.verify.CheckFailure;

/** A solver cycling through a workload: what JMH times. */
public final class Operations<I> implements AutoCloseable {
    private static final double TOLERANCE = 1e-9;

    private final Solver<I> solver;
    private final List<List<I>> batches;
    private final double[] answers;
    private int next;

    /** {@code answers} has the sum of the right answers in each of the leading batches. */
    Operations(Solver<I> solver, List<List<I>> batches, double[] answers) {
        this.solver = solver;
        this.batches = batches;
        this.answers = answers;
    }

    static <I> Optional<String> refusal(Strategy<I> strategy, List<I> inputs) {
        return inputs.stream().map(strategy::declines).flatMap(Optional::stream).findFirst();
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
        // A solver that passed its checks can still go wrong once it is hot, or has run for long.
        if (index < answers.length && !(Math.abs(sum - answers[index]) <= TOLERANCE)) {
            throw new CheckFailure(
                    "answered " + sum + " instead of " + answers[index] + " in operation " + (index + 1));
        }
        return sum;
    }

    int count() {
        return batches.size();
    }

    /** Those of the first operation, if the solver counts them. */
    @Nullable
    Long positionsVisited() {
        if (!(solver instanceof Search<I> search)) {
            return null;
        }
        if (count() > 1) {
            run(0);
        }
        return search.positionsVisited();
    }

    void rewind() {
        next = 0;
    }

    @Override
    public void close() {
        solver.close();
    }
}
