package solitairebench.bench.child;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;

/**
 * A {@code solitaire-bench.jar}, driven through its public API. It shares only the interfaces of a solver with
 * this build. Its inputs are its own classes, so a change to them is measured too.
 */
public final class WholeBuild {
    /** An entry that every such jar has. */
    public static final String MARK = "solitairebench/strategy/Catalogue.class";

    private static final List<Class<?>> SHARED = List.of(Solver.class, Strategy.class, GaveUpException.class);

    private final ClassLoader loader;

    WholeBuild(String classPath) {
        var shared = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                for (Class<?> type : SHARED) {
                    if (type.getName().equals(name)) {
                        return type;
                    }
                }
                throw new ClassNotFoundException(name);
            }
        };
        loader = new URLClassLoader(
                Arrays.stream(classPath.split(File.pathSeparator + "(?=.)", -1))
                        .map(entry -> Plugins.urlOf(Path.of(entry)))
                        .toArray(URL[]::new),
                shared);
    }

    @SuppressWarnings("unchecked") // They take the inputs that parse makes.
    List<Strategy<Object>> strategies(Suite<?> suite) {
        try {
            Object catalogue =
                    twinOf(suite.catalogueOwner()).getMethod("catalogue").invoke(null);
            return (List<Strategy<Object>>)
                    catalogue.getClass().getMethod("strategies").invoke(catalogue);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The same deal or board, in that build's class. */
    Object parse(Object input) {
        try {
            return twinOf(input.getClass()).getMethod("parse", String.class).invoke(null, input.toString());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private Class<?> twinOf(Class<?> type) throws ClassNotFoundException {
        return loader.loadClass(type.getName());
    }
}
