package solitairebench.layouts;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.recurrence.Memo;
import solitairebench.recurrence.Recurrence;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;
import solitairebench.verify.CheckFailure;
import solitairebench.verify.Watchdog;

/** A user's recurrence, seen through reflection. It puts what is wrong with it into a sentence. */
public final class UserClass {
    private static final int MOST_PARAMETERS = 9;

    /** The plain search has several frames for each of the user's. */
    private static final long STACK_BYTES = 2 * RecurrenceOracle.STACK_BYTES;

    final Class<?> type;
    final Method method;
    private final String file;
    private final Map<Case, Object> inputs = Collections.synchronizedMap(new WeakHashMap<>());
    private @Nullable Recurrence<Object> prototype;

    public UserClass(String file, Class<?> type) {
        this.file = file;
        this.type = type;
        List<Method> marked = methods()
                .filter(one -> one.isAnnotationPresent(Memo.class) && !one.isBridge())
                .toList();
        require(!marked.isEmpty(), "no method is marked @Memo");
        require(
                marked.size() == 1,
                "only one method can be marked @Memo, not "
                        + marked.stream().map(Method::getName).sorted().collect(Collectors.joining(" and ")));
        method = marked.get(0);
        requireOverridable();
        String name = "the @Memo method " + method.getName();
        require(
                method.getParameterCount() >= 1
                        && method.getParameterCount() <= MOST_PARAMETERS
                        && Arrays.stream(method.getParameterTypes())
                                .allMatch(one -> one == int.class || one == long.class),
                name + " must have one to nine parameters, each an int or a long");
        require(
                !method.getReturnType().isPrimitive() || Slot.PRIMITIVES.containsKey(method.getReturnType()),
                name + " must return a boolean, an int, a long, a double or an object, not " + method.getReturnType());
        require(method.getExceptionTypes().length == 0, name + " must declare no exception");
    }

    private void requireOverridable() {
        int closed = Modifier.PRIVATE | Modifier.STATIC | Modifier.FINAL;
        for (Method one : List.of(method, answerMethod())) {
            require(
                    (one.getModifiers() & closed) == 0,
                    one.getName() + " cannot be overridden, as it is "
                            + Modifier.toString(one.getModifiers() & closed));
        }
        require(
                !Modifier.isFinal(type.getModifiers()),
                method.getName() + " cannot be overridden, as its class is final");
        require(
                Arrays.stream(type.getDeclaredConstructors())
                        .anyMatch(one -> one.getParameterCount() == 0 && !Modifier.isPrivate(one.getModifiers())),
                type.getSimpleName() + " needs a constructor that takes nothing and is not private");
    }

    Stream<Method> methods() {
        return Stream.<Class<?>>iterate(type, one -> one != Object.class, Class::getSuperclass)
                .flatMap(one -> Arrays.stream(one.getDeclaredMethods()));
    }

    Method answerMethod() {
        return methods()
                .filter(one -> one.getName().equals("answer") && one.getParameterCount() == 0 && !one.isBridge())
                .findFirst()
                .orElseThrow();
    }

    String file() {
        return file;
    }

    void require(boolean holds, String cause) {
        if (!holds) {
            throw mistake(cause);
        }
    }

    BadInputException mistake(String cause) {
        return new BadInputException(file + ": " + cause);
    }

    /** A mistake at the user's line that is nearest to where {@code thrown} was made. */
    BadInputException mistake(String cause, Throwable thrown) {
        return new BadInputException(
                file + lineOf(thrown).map(line -> ":" + line).orElse("") + ": " + cause);
    }

    Optional<Integer> lineOf(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getClassName()
                        .split("\\$", 2)[0]
                        .equals(type.getNestHost().getName()))
                .map(StackTraceElement::getLineNumber)
                .findFirst();
    }

    /** Runs the user's code with a deep stack and a limit on its time. {@code what} names it in a message. */
    <T> T run(Supplier<String> what, Supplier<T> code) {
        var watchdog = new Watchdog(Watchdog.TIME_PER_CALL, STACK_BYTES);
        try {
            return watchdog.run(() -> watchdog.watch("", null, () -> {
                try {
                    return code.get();
                } catch (BadInputException mistake) {
                    throw mistake;
                } catch (OutOfMemoryError e) {
                    throw mistake(what.get() + " passes the limit of "
                            + (Runtime.getRuntime().maxMemory() >> 20) + " MiB; make the inputs smaller");
                } catch (RuntimeException | Error e) {
                    Throwable root =
                            e instanceof ExceptionInInitializerError ? Objects.requireNonNullElse(e.getCause(), e) : e;
                    throw mistake(what.get() + " throws " + Printable.shortened(root.toString(), 200), root);
                }
            }));
        } catch (CheckFailure hung) {
            throw mistake(
                    what.get() + " passes the limit of a minute; make the inputs smaller, or see whether it hangs");
        }
    }

    /** The subclass that was written under this suffix. */
    Class<?> subclass(String suffix) {
        String name =
                (type.getPackageName().isEmpty() ? "" : type.getPackageName() + ".") + type.getSimpleName() + suffix;
        try {
            return Class.forName(name, false, type.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A parallel subclass takes its {@code threads}, and any other nothing. */
    @SuppressWarnings("unchecked") // It is given only the inputs of its own workloads.
    static Recurrence<Object> instantiate(Class<?> type, Object... threads) {
        try {
            var constructor = threads.length == 0 ? type.getDeclaredConstructor() : type.getConstructor(int.class);
            constructor.setAccessible(true);
            return (Recurrence<Object>) constructor.newInstance(threads);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    private Recurrence<Object> prototype() {
        if (prototype == null) {
            prototype = instantiate(type);
        }
        return prototype;
    }

    /** In the order that they were put in or, where that changes from JVM to JVM, by name. */
    List<String> workloads() {
        Map<String, ?> all =
                run(() -> "workloads()", () -> requireNonNull(prototype().workloads()));
        require(!all.isEmpty(), "workloads() is empty");
        all.keySet()
                .forEach(name -> require(
                        Printable.isName(name),
                        "the workload " + Printable.quoted(name) + " must be named with " + Printable.NAME_RULE));
        return List.copyOf(all instanceof LinkedHashMap ? all.keySet() : new TreeSet<>(all.keySet()));
    }

    /** Made on first use, and kept while the case is. */
    Object inputOf(Case input) {
        return inputs.computeIfAbsent(input, unseen -> make(input.workload(), new Random(input.seed())));
    }

    Object make(String workload, Random random) {
        return run(
                () -> "the workload " + workload,
                () -> requireNonNull(
                        requireNonNull(prototype().workloads().get(workload)).apply(random), "it gives null"));
    }

    /** {@code same} is whether the workload has just given the input that it gave before. */
    void requireRepeated(String workload, boolean same) {
        require(
                same,
                "the workload " + workload
                        + " ignores its Random: the same one must give the same input, so take all randomness from it");
    }

    long[] sizes(Case input) {
        Object made = inputOf(input);
        long[] sizes = run(() -> "loading an input of " + input.workload(), () -> {
            prototype().load(made);
            return prototype().sizes().clone();
        });
        require(
                sizes.length == method.getParameterCount()
                        && Arrays.stream(sizes).allMatch(size -> size >= 0),
                "sizes() gives " + Arrays.toString(sizes) + ", but " + method.getName()
                        + " needs a size of 0 or more for each of its " + method.getParameterCount() + " parameter(s)");
        return sizes;
    }

    static double product(long[] sizes) {
        return Arrays.stream(sizes).asDoubleStream().reduce(1, (product, size) -> product * size);
    }

    String call(long[] arguments) {
        return Arrays.stream(arguments)
                .mapToObj(Long::toString)
                .collect(Collectors.joining(", ", method.getName() + "(", ")"));
    }

    /** The fingerprint of each field, static or not. */
    Map<String, Long> stateOf(Object instance) {
        return Fingerprint.fieldsOf(type)
                .collect(Collectors.toMap(
                        java.lang.reflect.Field::getName,
                        field -> Fingerprint.of(Fingerprint.read(field, instance)),
                        Long::sum,
                        TreeMap::new));
    }
}
