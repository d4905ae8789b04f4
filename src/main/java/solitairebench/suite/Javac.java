package solitairebench.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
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
import solitairebench.text.Printable;
import solitairebench.text.Problem;
import solitairebench.text.SourceFile;

/** Compiles a user's source. That happens in a JVM of its own, so that it needs none of the heap that a solver is given. */
final class Javac {
    private Javac() {}

    /** Runs a main class about a file. If it fails, the lines that it printed are the message. */
    static void inOwnJvm(Class<?> main, Path source, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                source.toString()));
        command.addAll(arguments);
        try {
            Process child = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            child.getOutputStream().close();
            List<String> words = new String(child.getInputStream().readAllBytes(), UTF_8)
                    .lines()
                    .toList();
            int exit = child.onExit().join().exitValue();
            if (exit != 0) {
                throw words.isEmpty()
                        ? new BadInputException(source + ": its JVM ended with exit code " + exit)
                        : new BadInputException(words.get(0), words.subList(1, words.size()));
            }
        } catch (IOException e) {
            throw BadInputException.of(source, e);
        }
    }

    /** The body of such a main class. Whatever the user's code prints is dropped, and its threads end with it. */
    static void runAndExit(Runnable work) {
        var messages = new PrintWriter(System.out, true, UTF_8);
        System.setOut(System.err);
        try {
            work.run();
        } catch (Problem e) {
            messages.println(Printable.of(String.valueOf(e.getMessage())));
            e.details().forEach(messages::println);
            Runtime.getRuntime().halt(1);
        }
        Runtime.getRuntime().halt(0);
    }

    /** The sources may use our own classes and those in {@code others}. A failure begins with {@code failure}. */
    static void compile(Collection<SourceFile> sources, Path classes, Path others, String failure) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new BadInputException(failure, List.of("This Java has no compiler: run on a JDK."));
        }
        var messages = new StringWriter();
        List<String> options = List.of(
                "-g",
                "-parameters",
                "-proc:none",
                "-d",
                classes.toString(),
                "-cp",
                others + File.pathSeparator + System.getProperty("java.class.path"));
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
