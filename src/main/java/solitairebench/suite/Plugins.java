package solitairebench.suite;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Strategy;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;
import solitairebench.verify.CheckFailure;
import solitairebench.verify.Watchdog;

/** Finds users' strategies with {@link ServiceLoader}. A faulty one is reported and left out, and the rest are kept. */
public final class Plugins {
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,39}");
    private static final Duration TIME_TO_LOAD = Duration.ofSeconds(10);

    /** A broken services file can fail for ever at the same place. */
    private static final int MOST_PROVIDERS = 200;

    private final ClassLoader loader;
    private final String origin;
    private final Set<String> problems = new LinkedHashSet<>();

    private Plugins(ClassLoader loader, String origin) {
        this.loader = loader;
        this.origin = origin;
    }

    public static Plugins in(Path jar) {
        if (!Files.isRegularFile(jar)) {
            throw new BadInputException(jar + ": no such file");
        }
        try (var contents = new JarFile(jar.toFile())) {
            List<String> services = Suite.all().stream()
                    .map(suite ->
                            "META-INF/services/" + suite.puzzle().pluginType().getName())
                    .toList();
            if (services.stream().allMatch(service -> contents.getEntry(service) == null)) {
                throw new BadInputException(jar + ": registers no strategy; it needs " + String.join(" or ", services));
            }
            URL[] path = {jar.toUri().toURL()};
            return new Plugins(new URLClassLoader(path, Plugins.class.getClassLoader()), jar.toString());
        } catch (IOException e) {
            throw new BadInputException(jar + ": not a readable jar (" + e.getMessage() + ")");
        }
    }

    /** Finds a strategy in a child JVM, which has the plug-in jars on its class path. */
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
                extended = extended.plus(load(provider));
            } catch (ServiceConfigurationError | LinkageError | CheckFailure | IllegalArgumentException e) {
                problems.add(origin + ": left out " + name + ": " + e.getMessage());
            }
        }
        return extended;
    }

    public Set<String> problems() {
        return problems;
    }

    /** Asks for the fixed facts once, under watch, so that no later command can hang on them. */
    private static <I> Strategy<I> load(ServiceLoader.Provider<? extends Strategy<I>> provider) {
        var watchdog = new Watchdog(TIME_TO_LOAD);
        Strategy<I> strategy = watchdog.run(() -> watchdog.watch("while loading", null, () -> {
            Strategy<I> plugin = instantiate(provider);
            return new SimpleStrategy<I>(
                    requireNonNull(plugin.id(), "id() is null"),
                    String.valueOf(plugin.description()),
                    plugin.parallel(),
                    plugin::declines,
                    plugin::newSolver);
        }));
        if (!ID.matcher(strategy.id()).matches()) {
            throw new IllegalArgumentException(
                    "the id " + Printable.quoted(strategy.id()) + " is not 1 to 40 letters, digits, '.', '_' or '-'");
        }
        return strategy;
    }

    private static <T> T instantiate(ServiceLoader.Provider<T> provider) {
        try {
            return provider.get();
        } catch (ServiceConfigurationError e) {
            throw new IllegalStateException(Objects.requireNonNullElse(e.getCause(), e));
        }
    }
}
