package solitairebench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import solitairebench.results.Json;
import solitairebench.text.Output;

/** One run of the command line. */
record Cli(int exit, String out, String err) {
    static Cli run(Object... arguments) {
        return pipe("", arguments);
    }

    static Cli pipe(String stdin, Object... arguments) {
        return pipe(stdin.getBytes(UTF_8), arguments);
    }

    static Cli pipe(byte[] stdin, Object... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int exit = Main.run(
                words(arguments).toArray(String[]::new), new ByteArrayInputStream(stdin), new Output(out, err));
        return new Cli(exit, out.toString(UTF_8), err.toString(UTF_8).replace(System.lineSeparator(), "\n"));
    }

    /** Runs in a JVM of its own, for what depends on the heap, the locale or the classes loaded. */
    static Cli fork(Path folder, Object jvmFlags, Object... arguments) throws IOException, InterruptedException {
        return finish(folder, process(folder, jvmFlags, arguments));
    }

    static Cli finish(Path folder, ProcessBuilder process) throws IOException, InterruptedException {
        int exit = process.start().waitFor();
        return new Cli(exit, Files.readString(folder.resolve("stdout")), Files.readString(folder.resolve("stderr")));
    }

    static ProcessBuilder process(Path folder, Object jvmFlags, Object... arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(words(jvmFlags, "-XX:TieredStopAtLevel=1 -cp"));
        command.addAll(List.of(System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(words(arguments));
        var process = new ProcessBuilder(command);
        // The JVM would repeat it among the messages.
        process.environment().remove("JDK_JAVA_OPTIONS");
        return process.redirectOutput(folder.resolve("stdout").toFile())
                .redirectError(folder.resolve("stderr").toFile());
    }

    /** An argument that may hold spaces. */
    static CharSequence whole(String argument) {
        return java.nio.CharBuffer.wrap(argument);
    }

    /** The flag that gives a run a JMH lock of its own. */
    static CharSequence tempIn(Path folder) {
        return whole("-Djava.io.tmpdir=" + folder);
    }

    /** Strings are split at spaces, and anything else is kept whole. */
    private static List<String> words(Object... arguments) {
        return Arrays.stream(arguments)
                .flatMap(argument -> argument instanceof String text
                        ? Arrays.stream(text.split(" "))
                        : Stream.of(argument.toString()))
                .toList();
    }

    /** The output of a run that must have succeeded. */
    String ok() {
        assertThat(exit).as(() -> out + err).isZero();
        return out;
    }

    /** All that it printed, as if no line had been wrapped. */
    String text() {
        return (out + " " + err).replaceAll("\\s+", " ");
    }

    JsonNode json() throws IOException {
        return Json.MAPPER.readTree(out);
    }

    Cli refused(String... causes) {
        assertThat(err).contains(causes).doesNotContain("\tat ", "this is a bug");
        assertThat(exit).isEqualTo(Exit.BAD_INPUT);
        return this;
    }

    /** An error or a command is never wrapped, so that it can be searched for or pasted. */
    static boolean fitsOrIsForPasting(String line) {
        return line.length() <= 80 || line.startsWith("error: ") || line.strip().startsWith("java -jar ");
    }
}
