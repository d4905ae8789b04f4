package solitairebench.strategy;

/** A solver whose answers a {@code double} may not hold. Internal. */
public interface ExactSolver<I> extends Solver<I> {
    Number solveExactly(I input);

    @Override
    default double solve(I input) {
        return solveExactly(input).doubleValue();
    }

    /** Returns any solver's answer, with all its digits. */
    static <I> Number answerOf(Solver<I> solver, I input) {
        return solver instanceof ExactSolver<I> exact ? exact.solveExactly(input) : (Number) solver.solve(input);
    }
}
