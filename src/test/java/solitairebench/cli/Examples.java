package solitairebench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import solitairebench.Fixtures;

/** Plug-ins made from two that a released manual showed, and that must therefore keep working. */
final class Examples {
    private Examples() {}

    private static String source(String className) throws IOException {
        return Files.readString(Fixtures.RESOURCES.resolve("released-plugins").resolve(className + ".txt"));
    }

    static Path pebble(Path folder) throws IOException {
        return Fixtures.write(folder, "PlainSearch.java", source("PlainSearch"));
    }

    static Path patience(Path folder) throws IOException {
        return Fixtures.write(folder, "Mine.java", source("Mine"));
    }

    static Path jar(Path folder) throws IOException {
        return faulty(folder, "plain-search", "");
    }

    /** The Pebble example as a jar, under another id, with a statement to run before each search. It takes only
     * short boards, so that its checks are quick. */
    static Path faulty(Path folder, String id, String statement) throws IOException {
        return faulty(folder, id, statement, "");
    }

    static Path faulty(Path folder, String id, String statement, String members) throws IOException {
        String source = source("PlainSearch")
                .replace("plain-search", id)
                .replace("<= 23", "<= 12")
                .replace("return board -> fewest(", "return board -> {" + statement + " return fewest(")
                .replace("new HashMap<>());", "new HashMap<>());};")
                .replace("implements PebbleStrategy {", "implements PebbleStrategy {" + members);
        Path own = Files.createTempDirectory(folder, id);
        String file = Fixtures.write(own, "PlainSearch.java", source).toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                Path.of("target", "classes").toString(),
                                file))
                .isZero();
        Path jar = own.resolve(id + ".jar");
        try (var contents = new JarOutputStream(Files.newOutputStream(jar))) {
            contents.putNextEntry(new JarEntry("PlainSearch.class"));
            Files.copy(own.resolve("PlainSearch.class"), contents);
            contents.putNextEntry(new JarEntry("META-INF/services/solitairebench.pebble.PebbleStrategy"));
            contents.write("PlainSearch".getBytes(UTF_8));
        }
        return jar;
    }
}
