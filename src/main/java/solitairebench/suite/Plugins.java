package solitairebench.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Serializable;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.jar.JarFile;
import org.apache.commons.io.IOUtils;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Strategy;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;
import solitairebench.verify.CheckFailure;
import solitairebench.verify.Watchdog;

/** Finds the strategies that users' services files name. A faulty one is reported and left out, and the rest are kept. */
public final class Plugins {
    /** Why a strategy was left out, with its own stack frames if it threw. */
    public record LeftOut(String message, List<String> frames) implements Serializable {
        public static LeftOut taken(Object file, String type, String id) {
            return new LeftOut(
                    file + ": left out " + type + ": the id '" + id + "' is already taken; give it another", List.of());
        }
    }

    private final String origin;
    private final Set<LeftOut> problems = new LinkedHashSet<>();

    /** Takes the name to call the plug-in by. */
    public Plugins(String origin) {
        this.origin = origin;
    }

    /** Refuses a jar or a class folder that is no plug-in. */
    public static Path registered(Path plugin, Suites suites) {
        List<String> services = suites.all().stream().map(Plugins::servicesOf).toList();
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

    /** Finds a strategy under plain JMH, which may have plug-in jars on its class path. */
    public static <I> Strategy<I> findOnClassPath(Suite<I> suite, String id) {
        return suite.catalogue()
                .find(id)
                .orElseGet(() -> new Plugins("class path")
                        .of(suite).values().stream()
                                .filter(plugin -> plugin.id().equals(id))
                                .findFirst()
                                .orElseGet(() -> suite.strategy(id)));
    }

    /** The strategies that a suite's loader offers, by the names of their classes. */
    public <I> Map<String, Strategy<I>> of(Suite<I> suite) {
        Map<String, Strategy<I>> found = new LinkedHashMap<>();
        for (String name : providers(suite)) {
            try {
                found.put(name, load(suite, name));
            } catch (LinkageError | CheckFailure | IllegalArgumentException e) {
                problems.add(new LeftOut(
                        origin + ": left out " + name + ": " + e.getMessage(),
                        e instanceof CheckFailure failure ? failure.details() : List.of()));
            }
        }
        return found;
    }

    /** Not by ServiceLoader, which takes only a public type and a constructor without parameters. */
    private List<String> providers(Suite<?> suite) {
        List<String> names = new ArrayList<>();
        for (URL file : suite.loader().resources(servicesOf(suite)).toList()) {
            try {
                IOUtils.toString(file, UTF_8).lines().forEach(line -> names.add(line.split("#", 2)[0].strip()));
            } catch (IOException e) {
                throw BadInputException.of(origin, e);
            }
        }
        return names.stream().filter(name -> !name.isEmpty()).distinct().toList();
    }

    public List<LeftOut> problems() {
        return List.copyOf(problems);
    }

    /** Asks for the fixed facts once, under watch, so that no later command can hang on them. */
    private static <I> Strategy<I> load(Suite<I> suite, String className) {
        var watchdog = new Watchdog();
        Strategy<I> strategy =
                watchdog.run(() -> watchdog.watch("while loading", null, () -> instantiate(suite, className)));
        if (!Printable.isName(strategy.id())) {
            throw new IllegalArgumentException(
                    "the id " + Printable.quoted(strategy.id()) + " is not " + Printable.NAME_RULE);
        }
        return strategy;
    }

    /** A plug-in's loader becomes the context of each thread that takes it up, which is where libraries seek their services. */
    public static <I> Strategy<I> instantiate(Suite<I> suite, String className) {
        Runnable enter = () -> Thread.currentThread().setContextClassLoader(suite.loader());
        try {
            enter.run();
            Strategy<I> plugin = suite.puzzle()
                    .adopt(suite.loader()
                            .loadClass(className)
                            .asSubclass(suite.puzzle().pluginType()));
            return new SimpleStrategy<>(
                    requireNonNull(plugin.id(), "id() is null"),
                    String.valueOf(plugin.description()),
                    plugin.parallel(),
                    input -> {
                        enter.run();
                        return plugin.declines(input);
                    },
                    threads -> {
                        enter.run();
                        return plugin.newSolver(threads);
                    });
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(Objects.requireNonNullElse(e.getCause(), e));
        }
    }
}
