package solitairebench.suite;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Strategy;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;
import solitairebench.text.TempFolder;
import solitairebench.verify.CheckFailure;
import solitairebench.verify.Watchdog;

/** Finds users' strategies with {@link ServiceLoader}. A faulty one is reported and left out, and the rest are kept. */
public final class Plugins {
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,39}");
    private static final Duration TIME_TO_LOAD = Duration.ofSeconds(10);

    /** A broken services file can fail for ever at the same place. */
    private static final int MOST_PROVIDERS = 200;

    /** Why a strategy was left out, with its own stack frames if it threw. */
    public record LeftOut(String message, List<String> frames) implements Serializable {}

    private final ClassLoader loader;
    private final String origin;
    private final Set<LeftOut> problems = new LinkedHashSet<>();
    private final Map<Strategy<?>, String> classNames = new HashMap<>();

    private Plugins(ClassLoader loader, String origin) {
        this.loader = loader;
        this.origin = origin;
    }

    /** The jar or class folder that holds a plug-in, which is compiled into {@code scratch} if it is a source file. */
    public static Path classesOf(Path plugin, TempFolder scratch) {
        if (!Files.exists(plugin)) {
            throw new BadInputException(plugin + ": no such file");
        }
        if (plugin.toString().endsWith(".java")) {
            Path classes = scratch.newPath("classes");
            SourceCompiler.compile(plugin, classes);
            return classes;
        }
        List<String> services = Suite.all().stream().map(Plugins::servicesOf).toList();
        if (services.stream().noneMatch(service -> holds(plugin, service))) {
            throw new BadInputException(plugin + ": registers no strategy; it needs " + String.join(" or ", services));
        }
        return plugin.toAbsolutePath();
    }

    /** Whether a jar or a class folder has an entry. */
    public static boolean holds(Path classes, String entry) {
        if (Files.isDirectory(classes)) {
            return Files.exists(classes.resolve(entry));
        }
        try (var contents = new JarFile(classes.toFile())) {
            return contents.getEntry(entry) != null;
        } catch (IOException e) {
            throw new BadInputException(classes + ": not a readable jar (" + e.getMessage() + ")");
        }
    }

    static String servicesOf(Suite<?> suite) {
        return "META-INF/services/" + suite.puzzle().pluginType().getName();
    }

    /** Takes what {@link #classesOf} returned, and the name to call it by. */
    public static Plugins in(Path classes, String name) {
        return new Plugins(OwnClassesFirst.ofPlugin(classes), name);
    }

    /** Finds a strategy under plain JMH, which may have plug-in jars on its class path. */
    public static <I> Strategy<I> findOnClassPath(Suite<I> suite, String id) {
        return suite.catalogue()
                .find(id)
                .orElseGet(() -> new Plugins(Plugins.class.getClassLoader(), "class path")
                        .addTo(suite)
                        .strategy(id));
    }

    public <I> Suite<I> addTo(Suite<I> suite) {
        Suite<I> extended = suite;
        Iterator<? extends ServiceLoader.Provider<? extends Strategy<I>>> providers =
                ServiceLoader.load(suite.puzzle().pluginType(), loader).stream().iterator();
        for (int i = 0; i < MOST_PROVIDERS; i++) {
            String name = "a provider";
            try {
                if (!providers.hasNext()) {
                    break;
                }
                ServiceLoader.Provider<? extends Strategy<I>> provider = providers.next();
                name = provider.type().getName();
                Strategy<I> strategy = load(provider);
                extended = extended.plus(strategy);
                classNames.put(strategy, name);
            } catch (ServiceConfigurationError | LinkageError | CheckFailure | IllegalArgumentException e) {
                problems.add(new LeftOut(
                        origin + ": left out " + name + ": " + e.getMessage(),
                        e instanceof CheckFailure failure ? failure.details() : List.of()));
            }
        }
        return extended;
    }

    public List<LeftOut> problems() {
        return List.copyOf(problems);
    }

    /** The class of a strategy that {@link #addTo} added; empty for any other. */
    public Optional<String> classOf(Strategy<?> strategy) {
        return Optional.ofNullable(classNames.get(strategy));
    }

    /** Asks for the fixed facts once, under watch, so that no later command can hang on them. */
    private static <I> Strategy<I> load(ServiceLoader.Provider<? extends Strategy<I>> provider) {
        var watchdog = new Watchdog(TIME_TO_LOAD);
        Strategy<I> strategy = watchdog.run(() -> watchdog.watch("while loading", null, () -> {
            return inOwnContext(provider.type().getClassLoader(), () -> instantiate(provider));
        }));
        if (!ID.matcher(strategy.id()).matches()) {
            throw new IllegalArgumentException(
                    "the id " + Printable.quoted(strategy.id()) + " is not 1 to 40 letters, digits, '.', '_' or '-'");
        }
        return strategy;
    }

    /** Makes a plug-in's loader the context of each thread that takes it up, which is where libraries seek their services. */
    public static <I> Strategy<I> inOwnContext(ClassLoader loader, Supplier<Strategy<I>> constructor) {
        Thread.currentThread().setContextClassLoader(loader);
        Strategy<I> plugin = constructor.get();
        return new SimpleStrategy<>(
                requireNonNull(plugin.id(), "id() is null"),
                String.valueOf(plugin.description()),
                plugin.parallel(),
                input -> {
                    Thread.currentThread().setContextClassLoader(loader);
                    return plugin.declines(input);
                },
                threads -> {
                    Thread.currentThread().setContextClassLoader(loader);
                    return plugin.newSolver(threads);
                });
    }

    private static <T> T instantiate(ServiceLoader.Provider<T> provider) {
        try {
            return provider.get();
        } catch (ServiceConfigurationError e) {
            throw new IllegalStateException(Objects.requireNonNullElse(e.getCause(), e));
        }
    }
}
