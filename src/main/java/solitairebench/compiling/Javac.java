package solitairebench.compiling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import solitairebench.text.BadInputException;
import solitairebench.text.SourceFile;

/**
 * Compiles a user's source.
 *
 * @param release the Java release of the oldest JVM that is to run the classes
 */
public record Javac(int release) implements Serializable {
    public static final Javac FOR_THIS_JVM = new Javac(Runtime.version().feature());

    private static final @Nullable JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static @Nullable JavaFileManager shared;

    /** A recurrence is compiled a dozen times, and most of that would go on opening the same jars. */
    private static synchronized JavaFileManager fileManager(JavaCompiler javac) {
        if (shared == null) {
            shared = javac.getStandardFileManager(null, null, UTF_8);
        }
        return shared;
    }

    /** The sources may use our own classes and those in {@code others}. A failure begins with {@code failure}. */
    public void compile(List<SourceFile> sources, Path classes, List<Path> others, String failure) {
        var messages = new StringWriter();
        if (!task(sources, classes, others, messages).call()) {
            throw new BadInputException(failure, messages.toString().lines().toList());
        }
    }

    public JavacTask task(List<SourceFile> sources, Path classes, List<Path> others, Writer messages) {
        if (JAVAC == null) {
            throw new BadInputException(sources.get(0).name() + ": this Java has no compiler; run on a JDK");
        }
        try {
            // The shared file manager would take a folder that is missing now for missing in every later task.
            Files.createDirectories(classes);
        } catch (IOException e) {
            throw BadInputException.of(classes, e);
        }
        String classPath =
                others.stream().map(path -> path + File.pathSeparator).collect(joining())
                        + System.getProperty("java.class.path");
        List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-d", classes.toString(), "-cp", classPath));
        if (release < FOR_THIS_JVM.release) {
            options.addAll(List.of("--release", Integer.toString(release)));
        }
        return (JavacTask) JAVAC.getTask(
                messages,
                fileManager(JAVAC),
                null,
                options,
                null,
                sources.stream().map(Javac::fileOf).toList());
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
    public static List<Class<?>> subtypesIn(Path classes, ClassLoader loader, Class<?> type) {
        List<Class<?>> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(file -> file.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                String name = classes.relativize(file).toString().replaceFirst("\\.class$", "");
                found.add(Class.forName(name.replace(File.separatorChar, '.'), false, loader));
            }
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
        found.removeIf(one -> !type.isAssignableFrom(one) || Modifier.isAbstract(one.getModifiers()));
        return found;
    }
}
