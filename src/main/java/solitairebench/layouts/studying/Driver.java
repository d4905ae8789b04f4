package solitairebench.layouts.studying;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.recurrence.Recurrence;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;
import solitairebench.verify.CheckFailure;
import solitairebench.verify.Watchdog;

/** The user's {@link Recurrence} in one class loader, and so with one version of the marked class. */
public final class Driver {
    /** The threads that run a layout have a stack of this size. The system gives it memory only as far as it is used. */
    public static final long STACK_BYTES = 512L << 20;

    public final UsersCode code;
    private final ClassLoader loader;
    private final Map<SeededInput, Object> inputs = Collections.synchronizedMap(new WeakHashMap<>());
    private @Nullable Map<String, Function<Random, Object>> workloads;

    public Driver(UsersCode code, ClassLoader loader) {
        this.code = code;
        this.loader = loader;
    }

    public Class<?> type() {
        return load(code.recurrence());
    }

    public Class<?> load(String name) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A parallel subclass takes its {@code threads}, and any other class nothing. */
    @SuppressWarnings("unchecked") // It is given only the inputs of its own workloads.
    public static Recurrence<Object> instantiate(Class<?> type, Object... threads) {
        try {
            var constructor = threads.length == 0 ? type.getDeclaredConstructor() : type.getConstructor(int.class);
            constructor.setAccessible(true);
            return (Recurrence<Object>) constructor.newInstance(threads);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    /** Returns an input's answer, in one of the types that answers are compared in and that every JVM can read. */
    public static Number answerOf(Recurrence<Object> recurrence, Object input) {
        recurrence.load(input);
        Number answer = requireNonNull(recurrence.answer(), "answer() is null");
        if (answer instanceof Long
                || answer instanceof Integer
                || answer instanceof BigInteger
                || answer instanceof BigDecimal) {
            return answer;
        }
        return answer instanceof AtomicLong whole ? (Number) whole.get() : (Number) answer.doubleValue();
    }

    /** Runs the user's code with a limit on its time, and on a stack that has room for the study's frames too. {@code what} names it in a message. */
    <T> T run(Supplier<String> what, Supplier<T> job) {
        var watchdog = new Watchdog(Watchdog.TIME_PER_CALL, 4 * STACK_BYTES);
        try {
            return watchdog.run(() -> watchdog.watch("", null, () -> {
                try {
                    return job.get();
                } catch (BadInputException mistake) {
                    throw mistake;
                } catch (OutOfMemoryError e) {
                    throw code.mistake(what.get() + " passes the limit of "
                            + (Runtime.getRuntime().maxMemory() >> 20) + " MiB; make the inputs smaller");
                } catch (RuntimeException | Error e) {
                    Throwable root =
                            e instanceof ExceptionInInitializerError ? Objects.requireNonNullElse(e.getCause(), e) : e;
                    throw code.mistake(what.get() + " throws " + Printable.shortened(root.toString(), 200), root);
                }
            }));
        } catch (CheckFailure hung) {
            throw code.mistake(
                    what.get() + " passes the limit of a minute; make the inputs smaller, or see whether it hangs");
        }
    }

    void require(boolean holds, String cause) {
        if (!holds) {
            throw code.mistake(cause);
        }
    }

    private Map<String, Function<Random, Object>> generators() {
        if (workloads == null) {
            workloads = run(
                    () -> "workloads()",
                    () -> requireNonNull(instantiate(type()).workloads()));
        }
        return workloads;
    }

    /** Returns the workloads' names in the order that they were put in or, where that changes from JVM to JVM, sorted. */
    List<String> workloads() {
        Map<String, ?> all = generators();
        require(!all.isEmpty(), "workloads() is empty");
        all.keySet()
                .forEach(name -> require(
                        Printable.isName(name),
                        "the workload " + Printable.quoted(name) + " must be named with " + Printable.NAME_RULE));
        return List.copyOf(all instanceof LinkedHashMap ? all.keySet() : new TreeSet<>(all.keySet()));
    }

    /** Made on first use, and kept while the case is. */
    public Object inputOf(SeededInput input) {
        return inputs.computeIfAbsent(input, unseen -> make(input.workload(), new Random(input.seed())));
    }

    Object make(String workload, Random random) {
        Function<Random, Object> generator = requireNonNull(generators().get(workload));
        return run(() -> "the workload " + workload, () -> requireNonNull(generator.apply(random), "it gives null"));
    }

    public void requireRepeated(SeededInput input, long fingerprint) {
        require(
                Fingerprint.of(inputOf(input)) == fingerprint,
                "the workload " + input.workload()
                        + " ignores its Random: the same one must give the same input, so take all randomness from it");
    }
}
