package solitairebench.suite;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import solitairebench.text.BadInputException;
import solitairebench.text.SourceFile;

/** Compiles a one-file plug-in into a class folder that registers its strategies. */
public final class SourceCompiler {
    private SourceCompiler() {}

    public static void compile(Path source, Path classes, Suites suites, Javac javac) {
        String failure = source + ": cannot be used as a plug-in";
        javac.compile(List.of(SourceFile.read(source)), classes, suites.classes(), failure);
        List<String> wanted = new ArrayList<>();
        boolean found = false;
        for (Suite<?> suite : suites.with(classes)) {
            Class<?> type = suite.puzzle().pluginType();
            List<String> names = Javac.subtypesIn(classes, suite.loader(), type).stream()
                    .filter(plugin -> Modifier.isPublic(plugin.getModifiers()))
                    .map(Class::getName)
                    .toList();
            Path services = classes.resolve(Plugins.servicesOf(suite));
            try {
                Files.createDirectories(services.getParent());
                Files.write(services, names);
            } catch (IOException e) {
                throw BadInputException.of(services, e);
            }
            found |= !names.isEmpty();
            wanted.add((type.isInterface() ? "implements " : "extends ") + type.getSimpleName());
        }
        if (!found) {
            throw new BadInputException(
                    failure, List.of("It has no public class that " + String.join(" or ", wanted) + "."));
        }
    }
}
