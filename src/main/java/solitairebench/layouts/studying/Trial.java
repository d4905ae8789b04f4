package solitairebench.layouts.studying;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.description.Method;
import solitairebench.verify.CheckFailure;
import solitairebench.verify.Watchdog;

/**
 * Runs the watched twin of a layout's file, which calls in here. The file itself falls back on a map without a word,
 * and that must not be timed under its name.
 */
public final class Trial {
    /** A position that is never reached may hold an endless loop. */
    private static final Duration FOR_THE_LOOPS = Duration.ofSeconds(5);

    private static final String UNSOLVED = "calls ";
    private static final String ADVICE = "; if it is never reached, add a base case for it or narrow the ranges";
    private static final Object ONE_AT_A_TIME = new Object();
    private static volatile @Nullable Trial current;

    private final Method method;
    private long[] position = {};
    private @Nullable Thread solver;
    private volatile @Nullable String failure;
    private volatile @Nullable String reason;

    private Trial(Method method) {
        this.method = method;
    }

    /** Why the layout does not solve this input in its own way, if it does not. */
    public static Optional<String> of(Driver watched, Case input, Layout layout) {
        Object made = watched.inputOf(input);
        var trial = new Trial(watched.code.methods().get(0));
        var watchdog = new Watchdog(layout.fillsTable() ? FOR_THE_LOOPS : Watchdog.TIME_PER_CALL, Driver.STACK_BYTES);
        var alone = new ForkJoinPool(1);
        synchronized (ONE_AT_A_TIME) {
            current = trial;
            try {
                // On one thread, the position that fails is the one that was begun last.
                watchdog.run(() -> watchdog.watch(
                        "",
                        null,
                        () -> layout == Layout.FORK_JOIN
                                ? alone.submit(() -> trial.solve(watched, made)).join()
                                : trial.solve(watched, made)));
            } catch (CheckFailure hung) {
                return Optional.of("its loops pass the limit of " + FOR_THE_LOOPS.toSeconds() + " s, at "
                        + trial.method.show(trial.position)
                        + trial.lineIn(requireNonNull(trial.solver).getStackTrace()) + ADVICE);
            } finally {
                alone.shutdown();
            }
        }
        return Optional.ofNullable(trial.reason);
    }

    private boolean solve(Driver watched, Object input) {
        solver = Thread.currentThread();
        try {
            Driver.answerOf(Driver.instantiate(watched.type()), input);
        } catch (RuntimeException | Error e) {
            reason = reason != null
                    ? reason
                    : "it throws " + e.getClass().getSimpleName() + lineIn(e.getStackTrace())
                            + (position.length == 0 ? "" : ", at " + method.show(position) + ADVICE);
        }
        return true;
    }

    private static Trial current() {
        return requireNonNull(current);
    }

    private Error end(String why) {
        reason = why;
        return new AssertionError(why);
    }

    public static void opened(boolean fits, double entries) {
        if (!fits && entries > 0) {
            throw current()
                    .end(String.format(
                            Locale.ROOT,
                            "its table of %.3g entries does not fit in half the heap or in 2 GiB, or a range passes 2^30",
                            entries));
        }
    }

    public static void at(long... position) {
        current().position = position;
    }

    /** The message of what a call throws that the table cannot answer. */
    public static String unsolved(long... position) {
        return UNSOLVED + current().method.show(position);
    }

    public static void failed(Exception thrown) {
        Trial trial = current();
        if (trial.failure == null) {
            trial.failure = trial.method.show(trial.position)
                    + (isUnsolved(thrown)
                            ? " " + thrown.getMessage() + trial.lineIn(thrown.getStackTrace())
                                    + ", which lies outside the ranges or ahead of the loops"
                            : " throws " + thrown.getClass().getSimpleName() + trial.lineIn(thrown.getStackTrace()))
                    + ADVICE;
        }
    }

    /** Of a row that is asked for after it has made way. */
    public static void rolledAway(long... position) {
        Trial trial = current();
        trial.failure = trial.failure != null
                ? trial.failure
                : "the caller reads earlier rows, as at " + trial.method.show(position);
    }

    /** Of a position that is asked for and not in the table. */
    public static void requireBaseCase(Trace.Body<?> body, long... position) {
        try {
            Trace.run(body);
        } catch (IllegalStateException thrown) {
            Trial trial = current();
            if (isUnsolved(thrown)) {
                throw trial.end(Objects.requireNonNullElse(
                        trial.failure, "the loops do not solve " + trial.method.show(position)));
            }
        }
    }

    private static boolean isUnsolved(Exception thrown) {
        return thrown instanceof IllegalStateException
                && String.valueOf(thrown.getMessage()).startsWith(UNSOLVED);
    }

    /** The watched file keeps the user's lines, and their method's body is the one that is named after solving it. */
    private String lineIn(StackTraceElement[] stack) {
        String body = ("solve" + method.name()).toLowerCase(Locale.ROOT);
        return Arrays.stream(stack)
                .filter(frame -> frame.getMethodName().toLowerCase(Locale.ROOT).contains(body))
                .findFirst()
                .map(frame -> " in line " + frame.getLineNumber())
                .orElse("");
    }
}
