package solitairebench.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Text files bundled in the jar. */
public final class Resources {
    private Resources() {}

    public static String text(Class<?> neighbour, String name) {
        try (InputStream stream = requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The lines that are neither blank nor {@code #} comments. */
    public static List<String> lines(Class<?> neighbour, String name) {
        return text(neighbour, name)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }
}
