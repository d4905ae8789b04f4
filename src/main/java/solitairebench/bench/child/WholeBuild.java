package solitairebench.bench.child;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import solitairebench.compiling.OwnClassesFirst;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;

/** A {@code solitaire-bench.jar}, driven through its public API. */
public final class WholeBuild {
    /** An entry that every such jar has. */
    public static final String MARK = "solitairebench/strategy/Catalogue.class";

    private final ClassLoader loader;

    WholeBuild(String classPath) {
        loader = OwnClassesFirst.ofBuild(Arrays.stream(classPath.split(File.pathSeparator + "(?=.)", -1))
                .map(Path::of)
                .toList());
    }

    @SuppressWarnings("unchecked") // They take the inputs that parse makes.
    List<Strategy<Object>> strategies(Suite<?> suite) {
        try {
            Object catalogue = loader.loadClass(suite.catalogueClass())
                    .getMethod("catalogue")
                    .invoke(null);
            return (List<Strategy<Object>>)
                    catalogue.getClass().getMethod("strategies").invoke(catalogue);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Converts a deal or a board to the other build's class. */
    Object parse(Object input) {
        try {
            return loader.loadClass(input.getClass().getName())
                    .getMethod("parse", String.class)
                    .invoke(null, input.toString());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
