package solitairebench.bench.child;

import java.util.List;
import java.util.Optional;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.verify.CheckFailure;

/** A solver cycling through a workload: what JMH times. */
public final class Operations<I> implements AutoCloseable {
    private final Solver<I> solver;
    private final List<List<I>> batches;
    private final double[][] answers;
    private int next;
    private boolean allChecked = true;

    /** Takes over the {@link Answers}. Where one is not known, the solver's first is what its later ones must be. */
    Operations(Solver<I> solver, List<List<I>> batches, double[][] answers) {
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
        double[] expected = answers[index];
        double sum = 0;
        for (int i = 0; i < expected.length; i++) {
            double answer = solver.solve(batch.get(i));
            // A solver that passed its checks can still go wrong once it is hot, or has run for long.
            if (!Answers.agree(answer, expected[i])) {
                learnOrFail(index, i, answer);
            }
            sum += answer;
        }
        return sum;
    }

    private void learnOrFail(int index, int input, double answer) {
        double expected = answers[index][input];
        if (!Double.isNaN(expected) || Double.isNaN(answer)) {
            throw CheckFailure.on(
                    batches.get(index).get(input),
                    "answered " + answer + (Double.isNaN(expected) ? "" : " instead of " + expected) + " in operation "
                            + (index + 1));
        }
        answers[index][input] = answer;
        allChecked = false;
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
