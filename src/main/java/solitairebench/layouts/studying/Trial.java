package solitairebench.layouts.studying;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.description.Method;
import solitairebench.verify.CheckFailure;
import solitairebench.verify.Watchdog;

/** Tries a layout on an input before it is timed. For a table it runs a watched twin of the file, which calls in here. */
public final class Trial {
    /** A position that is never reached may hold an endless loop. */
    private static final Duration FOR_THE_LOOPS = Duration.ofSeconds(5);

    private static final String ADVICE = "; if no search reaches it, add a base case for it or narrow the ranges";
    private static final Object ONE_AT_A_TIME = new Object();
    private static volatile @Nullable Trial current;

    private final Driver driver;
    private final Method method;
    private final boolean mayCut;

    /** The plain method's own results, which share nothing with the table. */
    private PagedResults reference = new PagedResults();

    private long leftToCompare;
    private boolean comparing;

    /** The position that the loops are solving; empty outside them. */
    private long[] position = {};

    /** The last call that the table could not answer, and the first and the last value of each range. */
    private long[] unsolved = {};

    private long[] bounds = {};
    private @Nullable Thread solver;

    private Trial(Driver driver, boolean mayCut, long leftToCompare) {
        this.leftToCompare = leftToCompare;
        this.driver = driver;
        this.method = driver.code.methods().get(0);
        this.mayCut = mayCut;
    }

    /** Says why the layout cannot solve this input, if it cannot. Up to {@code mostCompared} cells of a table are compared with the plain method. */
    public static Optional<String> of(Driver driver, SeededInput input, Layout layout, long mostCompared) {
        Object made = driver.inputOf(input);
        Optional<String> reason = new Trial(driver, true, 0).run(made, layout);
        if (reason.isPresent()) {
            // The inside of a cut row has neither the user's lines nor a position, so a failure is repeated without it.
            return reason.get().startsWith("its ")
                    ? reason
                    : new Trial(driver, false, 0).run(made, layout).or(() -> reason);
        }
        return layout.fillsTable() && mostCompared > 0
                ? new Trial(driver, true, mostCompared).run(made, layout)
                : reason;
    }

    private Optional<String> run(Object input, Layout layout) {
        var watchdog = new Watchdog(
                layout.fillsTable() && leftToCompare == 0 ? FOR_THE_LOOPS : Watchdog.TIME_PER_CALL, Driver.STACK_BYTES);
        // On one thread, the position that fails is the one that was begun last.
        var alone = new ForkJoinPool(1);
        synchronized (ONE_AT_A_TIME) {
            current = this;
            try {
                return watchdog.run(() -> watchdog.watch(
                        "",
                        null,
                        () -> layout == Layout.FORK_JOIN
                                ? alone.submit(() -> solve(input)).join()
                                : solve(input)));
            } catch (CheckFailure hung) {
                return Optional.of("its loops pass the limit of " + FOR_THE_LOOPS.toSeconds() + " s"
                        + place(requireNonNull(solver).getStackTrace()));
            } finally {
                alone.shutdown();
            }
        }
    }

    private Optional<String> solve(Object input) {
        solver = Thread.currentThread();
        try {
            Driver.answerOf(Driver.instantiate(driver.type()), input);
            return Optional.empty();
        } catch (Declined declined) {
            return Optional.of(String.valueOf(declined.getMessage()));
        } catch (Exception | Error thrown) {
            boolean inConstructor = Arrays.stream(thrown.getStackTrace())
                    .limit(2)
                    .anyMatch(frame -> frame.getMethodName().matches("<init>|toIntExact"));
            return Optional.of(
                    thrown instanceof OutOfMemoryError || (position.length == 0 && inConstructor)
                            ? "its table is too large for the heap, or for an array"
                            : "it throws " + thrown.getClass().getSimpleName() + place(thrown.getStackTrace()));
        }
    }

    private String place(StackTraceElement[] stack) {
        return position.length == 0 ? "" : " at " + method.show(position) + lineIn(stack, 0) + ADVICE;
    }

    /** Ends a trial from within the user's code. A task rethrows it as it is, since it has no public constructor. */
    private static final class Declined extends Error {
        private static final long serialVersionUID = 1;

        private Declined(String reason) {
            super(reason);
        }
    }

    private static Trial current() {
        return requireNonNull(current);
    }

    /** A new table may be of another input. */
    public static <T> T opened(T table) {
        current().reference = new PagedResults();
        return table;
    }

    /** If the cell of this position is to be compared, all calls go to {@link #plain} until it has been. */
    public static boolean startsComparing(long[] position) {
        Trial trial = current();
        trial.position = position;
        trial.comparing = trial.leftToCompare > 0;
        return trial.comparing;
    }

    public static boolean isComparing() {
        return current().comparing;
    }

    public static boolean comparesMore() {
        return current().leftToCompare > 0;
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The memo holds only this method's results.
    public static <T extends @Nullable Object> @Nullable T plain(Trace.Body<T> body, long[] position) {
        long number = PagedResults.numberOf(position);
        @Nullable Object[] page = current().reference.pageOf(position, number);
        int place = PagedResults.placeOf(number);
        if (page[place] == null) {
            page[place] = Objects.requireNonNullElse(Trace.run(body), Trace.NULL);
        }
        return page[place] == Trace.NULL ? null : (T) page[place];
    }

    public static void compare(@Nullable Object stored, @Nullable Object plain) {
        Trial trial = current();
        trial.comparing = false;
        trial.leftToCompare--;
        // An object is made by the user's own method in either case, and only its fields say whether it is the same.
        boolean isPrimitive = trial.method.result().isPrimitive();
        if (isPrimitive
                ? !Objects.equals(stored, plain)
                : Long.bitCount(trial.leftToCompare) <= 2 && Fingerprint.of(stored) != Fingerprint.of(plain)) {
            throw new Declined("its table holds " + stored + " at " + trial.method.show(trial.position)
                    + ", where your method gives " + plain + "; that is a fault of solitaire-bench");
        }
    }

    public static boolean mayCut() {
        return current().mayCut;
    }

    public static void at(long[] position) {
        current().position = position;
    }

    public static void filled() {
        current().position = new long[0];
    }

    public static void unsolved(long[] position, long[] bounds) {
        current().unsolved = position;
        current().bounds = bounds;
    }

    /** Returns what to throw when the call that the table could not answer makes a call in turn. */
    public static Error noBaseCase() {
        return new Declined(current().explain(new Throwable().getStackTrace()));
    }

    private String explain(StackTraceElement[] stack) {
        Optional<String> outside = IntStream.range(0, unsolved.length)
                .filter(i -> unsolved[i] < bounds[2 * i] || unsolved[i] > bounds[2 * i + 1])
                .mapToObj(i ->
                        method.key().get(i).name() + " is below " + bounds[2 * i] + " or above " + bounds[2 * i + 1])
                .findFirst();
        if (position.length == 0) {
            return "the caller asks for " + method.show(unsolved) + ", which "
                    + (outside.isPresent()
                            ? "lies outside the ranges"
                            : "the table no longer holds, or does not hold yet");
        }
        String call = method.show(position) + " calls " + method.show(unsolved) + lineIn(stack, 1);
        return outside.map(test -> call + ", which lies outside the ranges; add a base case for where " + test
                        + ", the ends of its range on this input")
                .orElse(call + ", which comes before its turn" + ADVICE);
    }

    /** The watched file keeps the user's lines, and their rule is the method that is named after solving it. */
    private String lineIn(StackTraceElement[] stack, int skipped) {
        String rule = ("solve" + method.name()).toLowerCase(Locale.ROOT);
        return Arrays.stream(stack)
                .filter(frame -> frame.getMethodName().toLowerCase(Locale.ROOT).startsWith(rule))
                .skip(skipped)
                .findFirst()
                .map(frame -> " in line " + frame.getLineNumber())
                .orElse("");
    }
}
