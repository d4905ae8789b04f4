package solitairebench.verify;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Random;
import solitairebench.strategy.ExactSolver;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/** Single comparisons of one strategy with the oracle, which the contract and the check of a cell are made of. */
final class Checks<I> {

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

    void requireAnswer(Solver<I> solver, I input, Number expected) {
        Number answer = ExactSolver.answerOf(solver, input);
        if (!Answers.agree(answer, expected)) {
            throw wrong(input, answer, expected.toString());
        }
    }

    void requireText(Solver<I> solver, Oracle.KnownCase<I> known) {
        double answer = solver.solve(known.input());
        try {
            if (known.format().apply(answer).equals(known.answer())) {
                return;
            }
        } catch (IllegalArgumentException e) {
            throw CheckFailure.on(known.input(), String.valueOf(e.getMessage()));
        }
        throw wrong(known.input(), answer, known.answer());
    }

    void requireSameWhenDisguised(Solver<I> solver, I input, Random random) {
        I disguised = oracle.disguise(input, random);
        if (!disguised.equals(input) && accepts(disguised)) {
            requireAnswer(solver, disguised, ExactSolver.answerOf(solver, input));
        }
    }

    void requireRules(Solver<I> solver, I input) {
        oracle.brokenRule(solver, input).ifPresent(rule -> {
            throw CheckFailure.on(input, rule);
        });
    }

    /** Describes a wrong answer by the smallest input found on which a new solver is wrong as well. */
    private CheckFailure wrong(I input, Number answer, String expected) {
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
        Optional<? extends Number> expected = oracle.newReference().answer(input);
        try (Solver<I> solver = newSolver()) {
            Number answer = ExactSolver.answerOf(solver, input);
            return expected.filter(right -> !Answers.agree(answer, right))
                    .map(right -> CheckFailure.on(input, "answered " + answer + " instead of " + right));
        }
    }
}
