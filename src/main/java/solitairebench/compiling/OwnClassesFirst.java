package solitairebench.compiling;

import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.layouts.studying.Trace;
import solitairebench.layouts.studying.Trial;
import solitairebench.patience.Deal;
import solitairebench.patience.PatienceStrategy;
import solitairebench.pebble.Board;
import solitairebench.pebble.PebbleStrategy;
import solitairebench.recurrence.Memo;
import solitairebench.recurrence.Recurrence;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/**
 * Loads a plug-in or a build. Its own classes come first, or a library that we bundle too would be timed in our version.
 * It shares only the JDK and the types that pass between it and the harness.
 */
public final class OwnClassesFirst extends URLClassLoader {
    /** What every solver has in common with the harness. */
    private static final List<Class<?>> OF_A_SOLVER = List.of(Solver.class, Strategy.class, GaveUpException.class);

    private final Map<String, Class<?>> shared;
    private final boolean borrows;

    private OwnClassesFirst(List<Path> classPath, Stream<Class<?>> shared, boolean borrows) {
        super(classPath.stream().map(OwnClassesFirst::urlOf).toArray(URL[]::new), getPlatformClassLoader());
        this.shared =
                Stream.concat(OF_A_SOLVER.stream(), shared).collect(Collectors.toMap(Class::getName, type -> type));
        this.borrows = borrows;
    }

    /** What a plug-in does not bring, such as fastutil or the rest of our API, it gets from us. */
    public static ClassLoader ofPlugin(List<Path> classPath) {
        return new OwnClassesFirst(
                classPath,
                Stream.of(
                        Deal.class,
                        PatienceStrategy.class,
                        Board.class,
                        PebbleStrategy.class,
                        Recurrence.class,
                        Memo.class,
                        Trace.class,
                        Trace.Body.class,
                        Trial.class),
                true);
    }

    /** A build gets nothing else from us. Its inputs are its own classes, so a change to them is measured too. */
    public static ClassLoader ofBuild(List<Path> classPath) {
        return new OwnClassesFirst(classPath, Stream.of(), false);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> common = shared.get(name);
        if (common != null) {
            return common;
        }
        return borrows && findResource(name.replace('.', '/') + ".class") == null
                ? OwnClassesFirst.class.getClassLoader().loadClass(name)
                : super.findClass(name);
    }

    private static URL urlOf(Path classes) {
        try {
            return classes.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
