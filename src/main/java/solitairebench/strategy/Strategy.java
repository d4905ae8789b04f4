package solitairebench.strategy;

import java.util.Optional;

/**
 * A named way to solve a puzzle.
 *
 * @param <I> the puzzle's input
 */
public interface Strategy<I> {
    /** The name on the command line and in results: letters, digits, dots, dashes and underscores. */
    String id();

    /** A new solver, which may use up to {@code threads} threads. */
    Solver<I> newSolver(int threads);

    /** The idea, in a line. */
    default String description() {
        return "";
    }

    /** Why this strategy cannot take the input, or empty if it can. Judged from the shape, without searching. */
    default Optional<String> declines(I input) {
        return Optional.empty();
    }

    /** Whether the solver uses the threads that it is offered. */
    default boolean parallel() {
        return false;
    }
}
