package solitairebench.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import solitairebench.text.BadInputException;
import solitairebench.text.Decoded;

/**
 * Compiles a one-file plug-in into a class folder that registers its strategies. It runs in a JVM of its own, so that
 * the compiler needs none of the heap that the solver is given.
 */
public final class SourceCompiler {
    private SourceCompiler() {}

    static void compile(Path source, Path classes) {
        try {
            Process compiler = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            SourceCompiler.class.getName(),
                            source.toString(),
                            Files.createDirectories(classes).toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            List<String> words = new String(compiler.getInputStream().readAllBytes(), UTF_8)
                    .lines()
                    .toList();
            if (compiler.onExit().join().exitValue() != 0) {
                throw new BadInputException(source + ": cannot be used as a plug-in", words);
            }
        } catch (IOException e) {
            throw BadInputException.of(source, e);
        }
    }

    /** Takes the source file and the class folder. */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        var messages = new PrintWriter(System.out, true, UTF_8);
        Path classes = Path.of(args[1]);
        boolean usable = javac(Path.of(args[0]), classes, messages) && register(classes, messages);
        messages.flush();
        System.exit(usable ? 0 : 1);
    }

    private static boolean javac(Path source, Path classes, PrintWriter messages) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            messages.println("This Java has no compiler: run on a JDK, or pass a jar.");
            return false;
        }
        String text = Decoded.text(Files.readAllBytes(source));
        var file = new SimpleJavaFileObject(source.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public String getName() {
                return source.toString();
            }

            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            /** An earlier version of a class is often kept under another file name. */
            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info");
            }
        };
        List<String> options = List.of("-g", "-proc:none", "-d", classes.toString());
        return javac.getTask(messages, null, null, options, null, List.of(file)).call();
    }

    private static boolean register(Path classes, PrintWriter messages) throws IOException, ClassNotFoundException {
        List<String> names;
        try (Stream<Path> files = Files.walk(classes)) {
            names = files.map(file -> classes.relativize(file).toString())
                    .filter(name -> name.endsWith(".class"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')).replace(File.separatorChar, '.'))
                    .sorted()
                    .toList();
        }
        boolean found = false;
        ClassLoader loader = OwnClassesFirst.ofPlugin(classes);
        for (String name : names) {
            Class<?> type = Class.forName(name, false, loader);
            boolean usable = Modifier.isPublic(type.getModifiers()) && !Modifier.isAbstract(type.getModifiers());
            for (Suite<?> suite : Suite.all()) {
                if (usable && suite.puzzle().pluginType().isAssignableFrom(type)) {
                    Path services = classes.resolve(Plugins.servicesOf(suite));
                    Files.createDirectories(services.getParent());
                    Files.write(services, List.of(name), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                    found = true;
                }
            }
        }
        if (!found) {
            messages.println("It has no public class that implements PatienceStrategy or PebbleStrategy.");
        }
        return found;
    }
}
