package solitairebench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import solitairebench.Fixtures;

/** Builds plug-ins from the example in the manual, as its reader would. */
final class PluginJar {
    private static final String CLASS_NAME = "PlainSearch";

    private PluginJar() {}

    static String example() throws IOException {
        Matcher block = Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Files.readString(Path.of("docs", "adding-a-strategy.md")));
        assertThat(block.find()).isTrue();
        return block.group(1);
    }

    /** The example under another id, with a statement to run before each search. */
    static Path faulty(Path folder, String id, String statement) throws IOException {
        String source = example()
                .replace("plain-search", id)
                .replace("return board -> fewest(", "return board -> {" + statement + " return fewest(")
                .replace("new HashMap<>());", "new HashMap<>());};");
        return of(folder, source.replace(CLASS_NAME, CLASS_NAME + id.replace("-", "")));
    }

    static Path of(Path folder, String source) throws IOException {
        String name = source.replaceFirst("(?s).*public final class (\\w+).*", "$1");
        Path file = Fixtures.write(folder, name + ".java", source);
        int exit = ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", System.getProperty("java.class.path"), file.toString());
        assertThat(exit).isZero();
        Path jar = folder.resolve(name + ".jar");
        try (var contents = new JarOutputStream(Files.newOutputStream(jar))) {
            contents.putNextEntry(new JarEntry(name + ".class"));
            Files.copy(folder.resolve(name + ".class"), contents);
            contents.putNextEntry(new JarEntry("META-INF/services/solitairebench.pebble.PebbleStrategy"));
            contents.write(name.getBytes(UTF_8));
        }
        return jar;
    }
}
