package solitairebench.verify;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Puzzle;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/** The correctness suite that every strategy must pass, in the tests, in {@code verify} and in {@code bench}. */
public final class Contract<I> {
    private static final Duration TIME_PER_LARGE_INPUT = Duration.ofSeconds(2);

    /** No solver is merely slow on an input with fewer positions than this. */
    private static final int LARGE = 10_000;

    /** After so many slow inputs of a kind, the rest of that kind is not tried. */
    private static final int MOST_SLOW_OF_A_KIND = 2;

    private static final long SEED = 1637;
    private static final int DEFAULT_THREADS = 2;
    private static final int SPREAD = 24;

    /** One check, of the input that it is mainly about. */
    private record Step<I>(String kind, I input, Consumer<Solver<I>> check) {}

    private final Puzzle<I> puzzle;
    private final Oracle<I> oracle;
    private final Watchdog watchdog;
    private final Strategy<I> unwatched;
    private final Checks<I> checks;
    private final List<Step<I>> steps = new ArrayList<>();
    private final List<I> forThreads = new ArrayList<>();
    private int answered;
    private int abandoned;
    private volatile int current;

    public Contract(Puzzle<I> puzzle, Oracle<I> oracle, Strategy<I> strategy, Duration timePerInput) {
        this.puzzle = puzzle;
        this.oracle = oracle;
        this.watchdog = new Watchdog(timePerInput, oracle.stackBytes());
        this.unwatched = strategy;
        this.checks = new Checks<>(oracle, watchdog.watched(strategy), DEFAULT_THREADS);
    }

    /**
     * Runs every check, smallest inputs first, and returns how many inputs were compared with a right answer.
     *
     * @throws CheckFailure at the first check that fails
     */
    public int verify() {
        run(Checkpoint.START, () -> false);
        return answered;
    }

    /** Returns the strategy's reason, if it declines an input that a run would time. */
    public Optional<String> refusalOfTimed() {
        return watchdog.run(() -> oracle.timedInputs().stream()
                .filter(input -> !checks.accepts(input))
                .findFirst()
                .flatMap(input -> unwatched.declines(input).map(reason -> "on " + input + ", " + reason)));
    }

    /** The strategy's reason, if it declines every sample. */
    public Optional<String> refusalOfAll() {
        List<I> samples = oracle.samples(new Random(SEED));
        return watchdog.run(() -> samples.stream().anyMatch(checks::accepts)
                ? Optional.<String>empty()
                : unwatched.declines(samples.get(0)));
    }

    /** Runs the checks like {@link #verify}, but a large input that takes over two seconds ends this stretch instead of failing. */
    public Checkpoint resume(Checkpoint from) {
        Map<Integer, Boolean> large = new HashMap<>();
        return run(from, () -> {
            abandoned = current;
            // Finding the size takes a while, in which the solver may finish and go on.
            return watchdog.hasWaited(TIME_PER_LARGE_INPUT)
                    && large.computeIfAbsent(abandoned, this::isLarge)
                    && abandoned == current;
        });
    }

    private Checkpoint run(Checkpoint from, BooleanSupplier abandon) {
        try {
            return watchdog.runUnless(abandon, () -> runSteps(from)).orElseGet(() -> from.abandoning(abandoned));
        } catch (GaveUpException e) {
            throw new CheckFailure("gave up on an input that it accepted: " + e.getMessage());
        }
    }

    private boolean isLarge(int step) {
        Oracle.Reference<I> reference = oracle.newReference();
        return step >= 0 && (reference.answer(steps.get(step).input).isEmpty() || reference.positions() > LARGE);
    }

    private Checkpoint runSteps(Checkpoint from) {
        current = -1;
        listSteps();
        List<Step<I>> slow = from.slowSteps().stream().map(steps::get).toList();
        try (Solver<I> solver = checks.newSolver()) {
            for (int step = from.nextStep(); step < steps.size(); step++) {
                if (!isLeftOut(step, from)) {
                    current = step;
                    steps.get(step).check.accept(solver);
                }
            }
            current = -1;
        }
        if (unwatched.parallel()) {
            forThreads.removeIf(input -> slow.stream().anyMatch(step -> step.input.equals(input)));
            ThreadCheck.run(watchdog.watched(unwatched), forThreads);
        }
        if (!oracle.isKnownToForget(unwatched)) {
            new ResetCheck<>(puzzle, unwatched, DEFAULT_THREADS, oracle, watchdog, new HashSet<>())
                    .checkTypicalRepeats();
        }
        Map<String, Long> unchecked = IntStream.range(0, steps.size())
                .filter(step -> isLeftOut(step, from))
                .mapToObj(steps::get)
                .collect(Collectors.groupingBy(Step::kind, LinkedHashMap::new, Collectors.counting()));
        return new Checkpoint(
                from.slowSteps(),
                true,
                unchecked.entrySet().stream()
                        .map(kind -> kind.getValue() + " of " + kind.getKey())
                        .toList());
    }

    private boolean isLeftOut(int index, Checkpoint checkpoint) {
        Step<I> step = steps.get(index);
        List<Step<I>> slowSoFar = checkpoint.slowSteps().stream()
                .filter(slow -> slow <= index)
                .map(steps::get)
                .toList();
        return slowSoFar.stream().anyMatch(slow -> slow.input.equals(step.input))
                || slowSoFar.stream()
                                .filter(slow -> slow.kind.equals(step.kind))
                                .count()
                        >= MOST_SLOW_OF_A_KIND;
    }

    private void listSteps() {
        var random = new Random(SEED);
        List<I> samples =
                oracle.samples(random).stream().filter(checks::accepts).toList();
        List<Oracle.KnownCase<I>> cases = oracle.knownCases().stream()
                .filter(known -> checks.accepts(known.input()))
                .toList();
        answered = samples.size() + cases.size();
        if (answered == 0) {
            throw new CheckFailure("declines every input of the suite, so it cannot be checked");
        }
        steps.clear();
        samples.forEach(input -> add("the samples", input, solver -> requireExact(solver, input)));
        List<I> alike = oracle.lookAlikes(new Random(SEED)).stream()
                .filter(checks::accepts)
                .toList();
        for (I first : alike) {
            boolean reset = random.nextBoolean();
            alike.forEach(second -> add(
                    "the checks of shapes", second, solver -> requireInTurn(solver, reset, List.of(first, second))));
        }
        cases.forEach(known ->
                add("the cases '" + known.source() + "'", known.input(), solver -> checks.requireText(solver, known)));
        List<I> spread = spreadOf(samples);
        for (int i = 0; i < spread.size(); i++) {
            I input = spread.get(i);
            I smaller = spread.get(i + random.nextInt(spread.size() - i));
            boolean reset = i % 2 == 1;
            add("the symmetry checks", input, solver -> checks.requireSameWhenDisguised(solver, input, random));
            add("the checks of reuse", input, solver -> requireInTurn(solver, reset, List.of(input, smaller, input)));
        }
        for (I input : oracle.largeSamples(new Random(SEED)).stream()
                .filter(checks::accepts)
                .toList()) {
            add("the large samples", input, solver -> {
                checks.requireRules(solver, input);
                checks.requireSameWhenDisguised(solver, input, random);
            });
        }
        forThreads.clear();
        forThreads.addAll(spread);
        spreadOf(cases).forEach(known -> forThreads.add(known.input()));
    }

    private void add(String kind, I input, Consumer<Solver<I>> check) {
        steps.add(new Step<>(kind, input, check));
    }

    private void requireExact(Solver<I> solver, I input) {
        checks.requireAnswer(solver, input, oracle.exactAnswer(input));
    }

    private void requireInTurn(Solver<I> solver, boolean reset, List<I> inputs) {
        for (I input : inputs) {
            if (reset) {
                solver.reset();
            }
            requireExact(solver, input);
        }
    }

    /** A few items from all over a list, last first, for the checks that solve each several times. */
    private static <T> List<T> spreadOf(List<T> items) {
        int stride = Math.max(1, items.size() / SPREAD);
        return IntStream.iterate(items.size() - 1, i -> i >= 0, i -> i - stride)
                .mapToObj(items::get)
                .toList();
    }
}
