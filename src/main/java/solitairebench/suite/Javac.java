package solitairebench.suite;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import solitairebench.text.BadInputException;
import solitairebench.text.SourceFile;

/**
 * Compiles a user's source.
 *
 * @param release that of the oldest JVM which is to run it
 */
public record Javac(int release) implements Serializable {
    public static final Javac FOR_THIS_JVM = new Javac(Runtime.version().feature());

    /** The sources may use our own classes and those in {@code others}. A failure begins with {@code failure}. */
    void compile(Collection<SourceFile> sources, Path classes, Path others, String failure) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new BadInputException(failure, List.of("This Java has no compiler: run on a JDK."));
        }
        var messages = new StringWriter();
        List<String> options = new ArrayList<>(List.of(
                "-g",
                "-parameters",
                "-proc:none",
                "-d",
                classes.toString(),
                "-cp",
                others + File.pathSeparator + System.getProperty("java.class.path")));
        if (release < FOR_THIS_JVM.release) {
            options.addAll(List.of("--release", Integer.toString(release)));
        }
        if (!javac.getTask(
                        messages,
                        null,
                        null,
                        options,
                        null,
                        sources.stream().map(Javac::fileOf).toList())
                .call()) {
            throw new BadInputException(failure, messages.toString().lines().toList());
        }
    }

    private static JavaFileObject fileOf(SourceFile source) {
        return new SimpleJavaFileObject(Path.of(source.name()).toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public String getName() {
                return source.name();
            }

            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source.text();
            }

            /** An earlier version of a class is often kept under another file name. */
            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info");
            }
        };
    }

    /** The classes in a folder that have a type and are not abstract. None of their code is run. */
    static List<Class<?>> subtypesIn(Path classes, ClassLoader loader, Class<?> type) {
        List<Class<?>> found = new ArrayList<>();
        try (Stream<Path> files = Files.exists(classes) ? Files.walk(classes) : Stream.of()) {
            for (Path file : files.filter(file -> file.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                String name = classes.relativize(file).toString().replaceFirst("\\.class$", "");
                found.add(Class.forName(name.replace(File.separatorChar, '.'), false, loader));
            }
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
        found.removeIf(one -> one == type || !type.isAssignableFrom(one) || Modifier.isAbstract(one.getModifiers()));
        return found;
    }
}
