package solitairebench.verify;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Puzzle;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.text.Printable;

/** The correctness suite that every strategy must pass, in the tests and in {@code verify} alike. */
public final class Contract<I> {
    public static final Duration TIME_PER_INPUT = Duration.ofSeconds(10);

    private static final long SEED = 1637;
    private static final int DEFAULT_THREADS = 2;
    private static final int SPREAD = 24;

    private final Puzzle<I> puzzle;
    private final Oracle<I> oracle;
    private final Watchdog watchdog;
    private final Strategy<I> strategy;
    private final Checks<I> checks;
    private final Random random = new Random(SEED);

    public Contract(Puzzle<I> puzzle, Oracle<I> oracle, Strategy<I> strategy, Duration timePerInput) {
        this.puzzle = puzzle;
        this.oracle = oracle;
        this.watchdog = new Watchdog(timePerInput);
        this.strategy = watchdog.watched(strategy);
        this.checks = new Checks<>(oracle, this.strategy, DEFAULT_THREADS);
    }

    /**
     * Runs every check, smallest inputs first, and returns how many inputs were compared with a right answer.
     *
     * @throws CheckFailure at the first check that fails
     */
    public int verify() {
        try {
            return watchdog.run(this::runChecks);
        } catch (GaveUpException e) {
            throw new CheckFailure("gave up on an input that it accepted: " + e.getMessage());
        }
    }

    private int runChecks() {
        List<I> samples =
                oracle.samples(random).stream().filter(checks::accepts).toList();
        List<Oracle.KnownCase<I>> cases = oracle.knownCases().stream()
                .filter(known -> checks.accepts(known.input()))
                .toList();
        if (samples.isEmpty() && cases.isEmpty()) {
            throw new CheckFailure("declines every input of the suite, so it cannot be checked");
        }
        List<I> spread = spreadOf(samples);
        try (Solver<I> solver = checks.newSolver()) {
            samples.forEach(input -> checks.requireAnswer(solver, input, oracle.exactAnswer(input)));
            cases.forEach(known -> requireText(solver, known));
            spread.forEach(input -> checks.requireSameWhenDisguised(solver, input, random));
            requireReusable(solver, spread);
            for (I input : oracle.largeSamples(random)) {
                if (checks.accepts(input)) {
                    checks.requireRules(solver, input);
                    checks.requireSameWhenDisguised(solver, input, random);
                }
            }
        }
        if (strategy.parallel()) {
            List<I> inputs = new ArrayList<>(spread);
            spreadOf(cases).forEach(known -> inputs.add(known.input()));
            requireSameBitsOnAnyThreads(inputs);
        }
        return samples.size() + cases.size();
    }

    private void requireText(Solver<I> solver, Oracle.KnownCase<I> known) {
        double answer = solver.solve(known.input());
        try {
            if (puzzle.format(answer).equals(known.answer())) {
                return;
            }
        } catch (IllegalArgumentException e) {
            throw new CheckFailure(String.valueOf(e.getMessage()), known.input());
        }
        throw checks.wrong(known.input(), answer, known.answer());
    }

    /** A, then B, then A again, across sizes, with and without a reset between. */
    private void requireReusable(Solver<I> solver, List<I> inputs) {
        for (int i = 0; i < inputs.size(); i++) {
            I first = inputs.get(i);
            for (I input : List.of(first, inputs.get(random.nextInt(inputs.size())), first)) {
                if (i % 2 == 1) {
                    solver.reset();
                }
                checks.requireAnswer(solver, input, oracle.exactAnswer(input));
            }
        }
    }

    private void requireSameBitsOnAnyThreads(List<I> inputs) {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Map<I, Double> firstAnswers = new HashMap<>();
        for (int threads : new int[] {1, 2, 8}) {
            try (Solver<I> solver = strategy.newSolver(threads)) {
                for (I input : inputs) {
                    Double answer = solver.solve(input);
                    if (!answer.equals(firstAnswers.computeIfAbsent(input, unseen -> answer))) {
                        throw new CheckFailure("gave different bits on 1 and on " + threads + " threads", input);
                    }
                }
            }
        }
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            boolean ownedByJdk = thread.getName().contains("commonPool");
            if (!before.contains(thread) && !ownedByJdk && outlives(thread)) {
                throw new CheckFailure("left the thread " + Printable.quoted(thread.getName()) + " behind after close");
            }
        }
    }

    private static boolean outlives(Thread thread) {
        try {
            thread.join(TimeUnit.SECONDS.toMillis(1));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return thread.isAlive();
    }

    /** A few items from all over a list, for the checks that solve each several times. */
    private static <T> List<T> spreadOf(List<T> items) {
        int stride = Math.max(1, items.size() / SPREAD);
        return IntStream.iterate(items.size() - 1, i -> i >= 0, i -> i - stride)
                .mapToObj(items::get)
                .toList();
    }
}
