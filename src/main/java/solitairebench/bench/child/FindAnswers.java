package solitairebench.bench.child;

import java.util.List;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;
import solitairebench.suite.Suite;

/**
 * Adds the answers that the plain search did not find, from the built-in solver that {@code solve} would use. That one
 * must first agree with the known answers of a batch, or every rival would be blamed for its mistake.
 */
public record FindAnswers(Assignment workload) implements Task<double[][]> {
    private static final long MOST_NANOS = 3_000_000_000L;

    @Override
    public double[][] run() {
        return find(Suite.named(workload.puzzle()));
    }

    private <I> double[][] find(Suite<I> suite) {
        double[][] answers = workload.answers(index -> true);
        List<List<I>> batches = workload.batches(suite, index -> true);
        long start = System.nanoTime();
        try (Solver<I> solver = suite.catalogue().newSolver(1)) {
            for (int index = 0; index < answers.length; index++) {
                for (int i = 0; i < answers[index].length && System.nanoTime() - start < MOST_NANOS; i++) {
                    double known = answers[index][i];
                    if (Double.isNaN(known)) {
                        answers[index][i] = answerOf(solver, batches.get(index).get(i));
                    } else if (index == 0
                            && !Answers.agree(answerOf(solver, batches.get(0).get(i)), known)) {
                        return workload.answers(all -> true);
                    }
                }
            }
        }
        return answers;
    }

    private static <I> double answerOf(Solver<I> solver, I input) {
        try {
            return solver.solve(input);
        } catch (GaveUpException unknown) {
            return Double.NaN;
        }
    }
}
