package solitairebench.verify;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.ExactSolver;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/**
 * Runs a job that calls untrusted solvers, and abandons it when one call takes too long. Java cannot stop a thread, so
 * a hung one spins on until the JVM exits: nothing may be timed in that JVM afterwards.
 */
public final class Watchdog {
    /** Long enough for a search to use up its budget and give up by itself, on a busy machine too. */
    public static final Duration TIME_PER_CALL = Duration.ofSeconds(60);

    private static final long POLL_MILLIS = 100;

    static final String THREAD_NAME = "watched";

    /** The thread pools are kept by the size of their stacks. Starting one with a deep stack takes longer than many a job. */
    private static final Map<Long, ExecutorService> THREADS = new ConcurrentHashMap<>();

    /** A call's time is counted in the polls that saw it, so that a stop of the whole process is not held against it. */
    private record WatchedCall(String description, @Nullable Object input, AtomicInteger polls) {
        boolean hasTaken(Duration time) {
            return polls.get() * POLL_MILLIS > time.toMillis();
        }
    }

    private final Duration limit;
    private final long stackBytes;
    private volatile @Nullable WatchedCall current;

    public Watchdog() {
        this(TIME_PER_CALL, 0);
    }

    /** A stack of 0 bytes is the usual one. */
    public Watchdog(Duration limit, long stackBytes) {
        this.limit = limit;
        this.stackBytes = stackBytes;
    }

    /** Runs the job on a thread of its own, and throws {@link CheckFailure} if a watched call passes the limit. */
    public <T> T run(Supplier<T> job) {
        return runUnless(() -> false, job).orElseThrow();
    }

    /** Runs a job like {@link #run}, but abandons it without a failure once {@code abandon} holds. */
    <T> Optional<T> runUnless(BooleanSupplier abandon, Supplier<T> job) {
        FutureTask<T> task = new FutureTask<>(job::get);
        var ended = new Object();
        Future<?> running = THREADS.computeIfAbsent(stackBytes, Watchdog::threadsWith)
                .submit(() -> {
                    task.run();
                    synchronized (ended) {
                        ended.notifyAll();
                    }
                });
        while (true) {
            try {
                // Waiting must allocate nothing, as the job may have filled the heap, and should be the one to give up.
                synchronized (ended) {
                    if (!task.isDone()) {
                        ended.wait(POLL_MILLIS);
                    }
                }
                if (task.isDone()) {
                    return Optional.of(task.get());
                }
                if (abandon.getAsBoolean()) {
                    return Optional.empty();
                }
                WatchedCall call = current;
                if (call != null && call.polls.incrementAndGet() > 1 && call.hasTaken(limit)) {
                    running.cancel(true);
                    throw failure("hung for " + limit.toSeconds() + " s", call, List.of());
                }
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw (RuntimeException) requireNonNull(e.getCause());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException(e);
            }
        }
    }

    private static ExecutorService threadsWith(long stackBytes) {
        return Executors.newCachedThreadPool(job -> {
            var thread = new Thread(null, job, THREAD_NAME, stackBytes);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Whether the call under way has an input, and has taken this long. */
    boolean hasWaited(Duration time) {
        WatchedCall call = current;
        return call != null && call.input != null && call.hasTaken(time);
    }

    /** Makes one call into untrusted code. Whatever it throws, but for giving up or a user's mistake, becomes a {@link CheckFailure}. */
    public <T> T watch(String description, @Nullable Object input, Supplier<T> untrusted) {
        var call = new WatchedCall(description, input, new AtomicInteger());
        current = call;
        try {
            return untrusted.get();
        } catch (GaveUpException | BadInputException e) {
            throw e;
        } catch (Throwable thrown) {
            throw failure("threw " + Printable.shortened(thrown.toString(), 300), call, CheckFailure.framesOf(thrown));
        } finally {
            current = null;
        }
    }

    /** Wraps a strategy so that every call that does work is watched. */
    public <I> Strategy<I> watched(Strategy<I> strategy) {
        return new SimpleStrategy<>(
                strategy.id(),
                strategy.description(),
                strategy.parallel(),
                input -> watch("in declines", input, () -> requireNonNull(strategy.declines(input))),
                threads ->
                        new Watched<>(watch("in newSolver", null, () -> requireNonNull(strategy.newSolver(threads)))));
    }

    void watchAction(String description, Runnable action) {
        watch(description, null, () -> {
            action.run();
            return true;
        });
    }

    private static CheckFailure failure(String what, WatchedCall call, List<String> frames) {
        String cause = (what + " " + call.description).strip();
        return call.input == null ? new CheckFailure(cause, frames) : CheckFailure.on(call.input, cause, frames);
    }

    private final class Watched<I> implements ExactSolver<I> {
        private final Solver<I> solver;

        Watched(Solver<I> solver) {
            this.solver = solver;
        }

        @Override
        public Number solveExactly(I input) {
            return watch("", input, () -> ExactSolver.answerOf(solver, input));
        }

        @Override
        public void reset() {
            watchAction("in reset", solver::reset);
        }

        @Override
        public void close() {
            watchAction("in close", solver::close);
        }
    }
}
