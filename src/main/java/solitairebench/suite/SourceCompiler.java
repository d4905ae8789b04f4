package solitairebench.suite;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import solitairebench.compiling.Javac;
import solitairebench.layouts.Findings;
import solitairebench.text.BadInputException;
import solitairebench.text.SourceFile;

/** Compiles a one-file plug-in into a class folder that registers its strategies. */
public final class SourceCompiler {
    private SourceCompiler() {}

    public static void compile(Path source, Path classes, Suites suites, Javac javac) {
        String failure = source + ": cannot be used as a plug-in";
        javac.compile(
                List.of(SourceFile.read(source)),
                classes,
                suites.found()
                        .map(found -> suites.folders().classPath(Findings.PLAIN, found.classPath()))
                        .orElse(List.of()),
                failure);
        String marked = suites.found().map(found -> found.code().marked()).orElse("");
        List<String> wanted = new ArrayList<>();
        boolean any = false;
        for (Suite<?> suite : suites.with(classes)) {
            Class<?> type = suite.puzzle().pluginType();
            // The recurrence itself stands for a version of the marked class.
            List<String> names = Plugins.holds(classes, marked.replace('.', '/') + ".class")
                    ? List.of(type.getName())
                    : Javac.subtypesIn(classes, suite.loader(), type).stream()
                            .filter(plugin -> plugin != type && Modifier.isPublic(plugin.getModifiers()))
                            .map(Class::getName)
                            .toList();
            Path services = classes.resolve(Plugins.servicesOf(suite));
            try {
                Files.createDirectories(services.getParent());
                Files.write(services, names);
            } catch (IOException e) {
                throw BadInputException.of(services, e);
            }
            any |= !names.isEmpty();
            wanted.add((type.isInterface() ? "implements " : "extends ") + type.getSimpleName());
        }
        if (!any) {
            throw new BadInputException(
                    failure,
                    List.of("It has no public class that " + String.join(" or ", wanted)
                            + (marked.isEmpty() ? "." : ", and does not declare " + marked + ".")));
        }
    }
}
