package solitairebench.bench.child;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import solitairebench.strategy.ExactSolver;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.verify.Answers;
import solitairebench.verify.CheckFailure;

/** A solver cycling through a workload: what JMH times. */
public final class Operations<I> implements AutoCloseable {
    private final Solver<I> solver;
    private final List<List<I>> batches;
    private final @Nullable Number[][] answers;
    /** The solver again, if its answers are objects. Any other's are never boxed. */
    private final @Nullable ExactSolver<I> exact;

    private int next;
    private boolean allChecked = true;

    /** Takes over the {@link Answers}. Where one is not known, the solver's first is what its later ones must be. */
    Operations(Solver<I> solver, List<List<I>> batches, @Nullable Number[][] answers) {
        this.solver = solver;
        this.exact = solver instanceof ExactSolver<I> ofObjects ? ofObjects : null;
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
        @Nullable Number[] expected = answers[index];
        double sum = 0;
        // A solver that passed its checks can still go wrong once it is hot, or has run for long.
        for (int i = 0; i < expected.length; i++) {
            if (exact != null) {
                check(index, i, exact.solveExactly(batch.get(i)));
            } else {
                double answer = solver.solve(batch.get(i));
                if (!(expected[i] instanceof Double known && Answers.agree(answer, known.doubleValue()))) {
                    check(index, i, answer);
                }
                sum += answer;
            }
        }
        return sum;
    }

    private void check(int index, int input, Number answer) {
        Number expected = answers[index][input];
        if (expected == null) {
            answers[index][input] = answer;
            allChecked = false;
        } else if (!Answers.agree(answer, expected)) {
            throw CheckFailure.on(
                    batches.get(index).get(input),
                    "answered " + answer + " instead of " + expected + " in operation " + (index + 1));
        }
    }

    int count() {
        return batches.size();
    }

    void rewind() {
        next = 0;
        allChecked = true;
    }

    /** Whether every answer since the last rewind had one to be compared with. */
    boolean allChecked() {
        return allChecked;
    }

    @Override
    public void close() {
        solver.close();
    }
}
