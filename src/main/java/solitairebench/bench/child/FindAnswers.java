package solitairebench.bench.child;

import java.util.List;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;
import solitairebench.suite.Suite;
import solitairebench.verify.Answers;

/**
 * Adds the answers that the plain search did not find, from the built-in solver that {@code solve} would use. That one
 * must first agree with the known answers of a batch, or every rival would be blamed for its mistake.
 */
public record FindAnswers(CellSpec workload) implements Task<Number[][]> {
    private static final long MOST_NANOS = 3_000_000_000L;

    @Override
    public Number[][] run() {
        return find(workload.suite());
    }

    private <I> Number[][] find(Suite<I> suite) {
        Number[][] answers = workload.answers(index -> true);
        List<List<I>> batches = workload.batches(suite, index -> true);
        long start = System.nanoTime();
        try (Solver<I> solver = suite.catalogue().newSolver(1)) {
            for (int index = 0; index < answers.length; index++) {
                for (int i = 0; i < answers[index].length && System.nanoTime() - start < MOST_NANOS; i++) {
                    Number known = answers[index][i];
                    try {
                        if (known == null) {
                            answers[index][i] = solver.solve(batches.get(index).get(i));
                        } else if (index == 0
                                && !Answers.agree(solver.solve(batches.get(0).get(i)), known.doubleValue())) {
                            return workload.answers(all -> true);
                        }
                    } catch (GaveUpException unknown) {
                        // Each solver is then held to its own first answer.
                    }
                }
            }
        }
        return answers;
    }
}
