package solitairebench.verify;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/** Single comparisons of one strategy with the oracle, which the contract and the check of a cell are made of. */
final class Checks<I> {
    static final double TOLERANCE = 1e-12;

    private final Oracle<I> oracle;
    private final Strategy<I> strategy;
    private final int threads;

    Checks(Oracle<I> oracle, Strategy<I> strategy, int threads) {
        this.oracle = oracle;
        this.strategy = strategy;
        this.threads = threads;
    }

    boolean accepts(I input) {
        return strategy.declines(input).isEmpty();
    }

    Solver<I> newSolver() {
        return strategy.newSolver(threads);
    }

    void requireAnswer(Solver<I> solver, I input, double expected) {
        double answer = solver.solve(input);
        if (!agree(answer, expected)) {
            throw wrong(input, answer, Double.toString(expected));
        }
    }

    void requireSameWhenDisguised(Solver<I> solver, I input, Random random) {
        double answer = solver.solve(input);
        I disguised = oracle.disguise(input, random);
        if (accepts(disguised)) {
            requireAnswer(solver, disguised, answer);
        }
    }

    void requireRules(Solver<I> solver, I input) {
        oracle.brokenRule(solver, input).ifPresent(rule -> {
            throw CheckFailure.on(input, rule);
        });
    }

    /** Describes a wrong answer by the smallest input found on which a new solver is wrong as well. */
    CheckFailure wrong(I input, double answer, String expected) {
        Optional<CheckFailure> failure = failureWhenFresh(input);
        if (failure.isEmpty()) {
            return CheckFailure.on(input, "answered " + answer + " instead of " + expected + " after other inputs");
        }
        Deque<I> candidates = new ArrayDeque<>(oracle.smaller(input));
        while (!candidates.isEmpty()) {
            I candidate = candidates.remove();
            Optional<CheckFailure> smaller = accepts(candidate) ? failureWhenFresh(candidate) : Optional.empty();
            if (smaller.isPresent()) {
                failure = smaller;
                candidates = new ArrayDeque<>(oracle.smaller(candidate));
            }
        }
        return failure.orElseThrow();
    }

    private Optional<CheckFailure> failureWhenFresh(I input) {
        OptionalDouble expected = oracle.newReference().answer(input);
        try (Solver<I> solver = newSolver()) {
            double answer = solver.solve(input);
            return expected.isEmpty() || agree(answer, expected.getAsDouble())
                    ? Optional.empty()
                    : Optional.of(
                            CheckFailure.on(input, "answered " + answer + " instead of " + expected.getAsDouble()));
        }
    }

    private static boolean agree(double answer, double expected) {
        return Math.abs(answer - expected) <= TOLERANCE;
    }
}
