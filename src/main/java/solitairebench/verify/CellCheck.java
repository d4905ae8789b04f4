package solitairebench.verify;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/** Checks a strategy on the very inputs that it is about to be timed on. */
public final class CellCheck {
    private static final Duration EFFORT = Duration.ofMillis(200);

    private CellCheck() {}

    /**
     * Checks as many inputs as fit in a fifth of a second, and at least one, and says how.
     *
     * @param known what the plain search has already found for the leading inputs
     * @throws CheckFailure on a wrong answer
     */
    public static <I> String run(Oracle<I> oracle, Strategy<I> strategy, int threads, List<I> inputs, Number... known) {
        var watchdog = new Watchdog();
        return watchdog.run(
                () -> check(oracle, new Checks<>(oracle, watchdog.watched(strategy), threads), inputs, known));
    }

    private static <I> String check(Oracle<I> oracle, Checks<I> checks, List<I> inputs, Number[] searched) {
        int byReference = 0;
        int byRules = 0;
        long deadline = System.nanoTime() + EFFORT.toNanos();
        try (Solver<I> solver = checks.newSolver()) {
            for (I input : inputs) {
                Optional<? extends Number> expected = byReference < searched.length
                        ? Optional.of(searched[byReference])
                        : oracle.newReference().answer(input);
                try {
                    if (expected.isPresent()) {
                        checks.requireAnswer(solver, input, expected.get());
                        byReference++;
                    } else {
                        checks.requireRules(solver, input);
                        checks.requireSameWhenDisguised(solver, input, new Random(byRules++));
                    }
                } catch (CheckFailure failure) {
                    throw failure.whileChecking(input);
                }
                if (System.nanoTime() > deadline) {
                    break;
                }
            }
            if (byRules == 0) {
                return byReference + " against the reference";
            }
            List<Oracle.KnownCase<I>> cases = oracle.knownCases().stream()
                    .filter(known -> checks.accepts(known.input()))
                    .toList();
            cases.forEach(known -> checks.requireText(solver, known));
            return byReference + " against the reference; " + byRules + " too large for it, by invariants and "
                    + cases.size() + " known cases";
        }
    }
}
