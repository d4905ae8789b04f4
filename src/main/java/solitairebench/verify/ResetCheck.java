package solitairebench.verify;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Puzzle;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/**
 * Catches a solver that remembers answers past {@code reset}, by timing it on inputs that it has and has not seen.
 *
 * <p>Warm caches make an honest solver a few times faster on a repeat, and a pause can slow any one call. So the factors
 * here are large, nearly every trial must show them, and no trial holds the first input of a size, which pays for
 * set-up. A solver that builds an automaton as it goes also gains on a repeat at first, but what it builds serves fresh
 * inputs too. So a suspect gets much more practice, and a second trial.
 */
public final class ResetCheck<I> {
    private static final int REPEAT_GAIN = 12;
    private static final int TABLE_GAIN = 2000;
    private static final int COMPILING_GAIN = 30;
    private static final int TRIALS = 9;
    private static final int TRIALS_AT_ONCE = 3;
    private static final int MOST_TRIALS_WITHOUT_GAIN = 2;
    private static final int BATCH = 10;
    private static final long MILLISECOND = 1_000_000;
    private static final long SEED = 10651;

    /** No processor searches more positions than this in a nanosecond. */
    private static final int FASTEST_SEARCH = 4;

    /**
     * Ends at whichever limit comes first. Making the inputs may take far longer than solving them. Practice also fills
     * a memo that is kept, until few fresh inputs need a search. So the long one stops well before that, and each trial
     * after it times a {@code batch} large enough to hold some that do.
     */
    private record Practice(int inputs, long solvingNanos, long wallNanos, int batch) {
        static final Practice SHORT = new Practice(1000, 30 * MILLISECOND, 100 * MILLISECOND, BATCH);
        static final Practice LONG = new Practice(60_000, 150 * MILLISECOND, 10_000 * MILLISECOND, BATCH * BATCH);
    }

    private final Puzzle<I> puzzle;
    private final Strategy<I> strategy;
    private final int threads;
    private final Oracle<I> oracle;
    private final Watchdog watchdog;
    private final Strategy<I> watched;
    private final Random random = new Random(SEED);
    private final Set<I> seen;

    /** The caller must be running under {@code watchdog}. {@code seen} holds the inputs that this JVM has solved, and grows. */
    public ResetCheck(
            Puzzle<I> puzzle, Strategy<I> strategy, int threads, Oracle<I> oracle, Watchdog watchdog, Set<I> seen) {
        this.puzzle = puzzle;
        this.strategy = strategy;
        this.threads = threads;
        this.oracle = oracle;
        this.watchdog = watchdog;
        this.watched = watchdog.watched(strategy);
        this.seen = seen;
    }

    /** Returns false if the check could not be made. */
    public boolean checkTypicalRepeats() {
        int smaller = largestAccepted();
        return checkRepeats(() -> oracle.typical(random, smaller));
    }

    /** Returns false if the check could not be made: its fresh inputs ran out, or the solver gave up on them. */
    public boolean checkRepeats(Supplier<I> source) {
        try {
            withSolver(solver -> {
                        Supplier<I> afterSetUp = afterSetUp(solver, source);
                        return gain(solver, afterSetUp, Practice.SHORT)
                                .flatMap(suspect -> gain(solver, afterSetUp, Practice.LONG));
                    })
                    .ifPresent(gain -> {
                        throw new CheckFailure("remembers answers past reset: inputs that it has seen are " + gain
                                + " times as fast as fresh ones of the same kind");
                    });
            return true;
        } catch (GaveUpException e) {
            return false;
        }
    }

    /**
     * Whether it is slow on the first input of a size, and then too fast to be searching. A table of every answer looks
     * like that, but so may an honest solver that is slow to set up, so this is no proof. A pause cannot bring a search
     * under suspicion, since nothing makes one faster.
     */
    public boolean mayKeepATable() {
        int smaller = largestAccepted();
        List<I> batch =
                puzzle.about().sharesMemo() ? fresh(() -> oracle.typical(random, smaller), BATCH * BATCH) : List.of();
        if (batch.isEmpty()) {
            return false;
        }
        Oracle.Reference<I> reference = oracle.newReference();
        batch.forEach(reference::answer);
        try {
            return IntStream.range(0, TRIALS_AT_ONCE)
                    .allMatch(trial -> withSolver(solver -> {
                        practise(solver, () -> oracle.typical(random, smaller + 1), Practice.SHORT);
                        long first = nanos(solver, batch);
                        return first > 10 * MILLISECOND
                                && getsBelow(
                                        Math.min(first / TABLE_GAIN, reference.positions() / FASTEST_SEARCH),
                                        solver,
                                        batch);
                    }));
        } catch (GaveUpException e) {
            return false;
        }
    }

    /** A busy machine compiles late, so a solver that would get there once compiled has more time. */
    private boolean getsBelow(long limitNanos, Solver<I> solver, List<I> batch) {
        long best = Math.min(nanos(solver, batch), nanos(solver, batch));
        long start = System.nanoTime();
        while (best >= limitNanos
                && System.nanoTime() - start < (best < COMPILING_GAIN * limitNanos ? 500 : 10) * MILLISECOND) {
            best = Math.min(best, nanos(solver, batch));
        }
        return best < limitNanos;
    }

    /** How much smaller than the typical ones inputs must be, for the strategy to take them. */
    private int largestAccepted() {
        return IntStream.range(0, oracle.typicalSizes() - 1)
                .filter(smaller ->
                        watched.declines(oracle.typical(random, smaller)).isEmpty())
                .findFirst()
                .orElse(0);
    }

    /** Gives the solver the first input of each size, untimed, and passes the others on. */
    private Supplier<I> afterSetUp(Solver<I> solver, Supplier<I> source) {
        Set<String> sizes = new HashSet<>();
        return () -> {
            I input = source.get();
            if (sizes.add(puzzle.sizeOf(input)) && watched.declines(input).isEmpty()) {
                nanos(solver, List.of(input));
                seen.add(input);
            }
            return input;
        };
    }

    private static <T> List<T> required(List<T> fresh) {
        if (fresh.isEmpty()) {
            throw new GaveUpException("no fresh inputs are left");
        }
        return fresh;
    }

    /** The median gain of a repeat, if nearly every trial shows a large one. */
    private Optional<Long> gain(Solver<I> solver, Supplier<I> source, Practice practice) {
        int size = practise(solver, source, practice) > MILLISECOND ? 1 : practice.batch;
        List<Long> gains = new ArrayList<>();
        while (gains.size() < TRIALS) {
            // Other inputs come between a batch and its repeat, or the branch predictor would know it.
            List<List<I>> batches = Stream.generate(() -> required(fresh(source, size)))
                    .limit(TRIALS_AT_ONCE)
                    .toList();
            long[] first =
                    batches.stream().mapToLong(batch -> nanos(solver, batch)).toArray();
            for (int i = 0; i < first.length; i++) {
                gains.add(first[i] / nanos(solver, batches.get(i)));
            }
            if (gains.stream().filter(gain -> gain < REPEAT_GAIN).count() > MOST_TRIALS_WITHOUT_GAIN) {
                return Optional.empty();
            }
        }
        return gains.stream().sorted().skip(TRIALS / 2).findFirst();
    }

    /** Lets the solver build what holds no answer, and returns its mean time for an input. */
    private long practise(Solver<I> solver, Supplier<I> source, Practice practice) {
        List<I> batch = fresh(source, 1);
        // The first input pays for construction, which is no practice.
        long once = batch.isEmpty() ? 0 : nanos(solver, batch);
        long end = System.nanoTime() + practice.wallNanos;
        long spent = 0;
        int done = 0;
        while (!batch.isEmpty() && done < practice.inputs && spent < practice.solvingNanos && System.nanoTime() < end) {
            batch = fresh(source, Math.min(1 + done / BATCH, BATCH * BATCH));
            spent += batch.isEmpty() ? 0 : nanos(solver, batch);
            done += batch.size();
        }
        return done == 0 ? once : spent / done;
    }

    /** So many inputs that the strategy takes and has not seen, or none if they are running out. */
    private List<I> fresh(Supplier<I> source, int count) {
        List<I> inputs = new ArrayList<>();
        for (int tries = 0; inputs.size() < count && tries < 2 * count + BATCH; tries++) {
            I drawn = source.get();
            // Some sources have only a fixed list.
            I input = seen.contains(drawn) ? oracle.disguise(drawn, random) : drawn;
            if (seen.add(input) && watched.declines(input).isEmpty()) {
                inputs.add(input);
            }
        }
        return inputs.size() == count ? inputs : List.of();
    }

    private long nanos(Solver<I> solver, List<I> batch) {
        return watchdog.watch("", batch.get(0), () -> {
            long start = System.nanoTime();
            solver.reset();
            for (int i = 0; i < batch.size(); i++) {
                solver.solve(batch.get(i));
            }
            return Math.max(1, System.nanoTime() - start);
        });
    }

    /** Gives the solver itself, since watching each call would hide a fast answer. */
    private <T> T withSolver(Function<Solver<I>, T> use) {
        Solver<I> solver = watchdog.watch("in newSolver", null, () -> strategy.newSolver(threads));
        try {
            return use.apply(solver);
        } finally {
            watchdog.watchAction("in close", solver::close);
        }
    }
}
