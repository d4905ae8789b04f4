package solitairebench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The first release's API must keep working. Add to {@code public-api.txt}, but never take from it. */
class PublicApiTest {
    private static final Path RELEASED = Fixtures.RESOURCES.resolve("public-api.txt");

    private static Stream<String> released() throws IOException {
        return Files.readAllLines(RELEASED).stream().filter(line -> !line.isBlank() && !line.startsWith("#"));
    }

    @Test
    void everyReleasedSignatureIsStillThere() throws IOException {
        assertThat(current()).containsAll(released().toList());
    }

    @Test
    void pluginsNeedImplementNothingNew() throws IOException {
        assertThat(current().filter(line -> line.contains("public abstract ") && line.contains("(")))
                // An element of an annotation has a default, and nobody implements it.
                .filteredOn(line -> !line.contains(".Memo."))
                .isSubsetOf(released().toList());
    }

    private static Stream<String> current() throws IOException {
        return released()
                .map(line -> line.substring(0, line.indexOf(':')))
                .distinct()
                .flatMap(PublicApiTest::signatures);
    }

    static Stream<String> signatures(String name) {
        try {
            Class<?> type = Class.forName(name);
            return Stream.of(
                            Stream.of(type.toGenericString()),
                            Stream.concat(
                                            Stream.ofNullable(type.getGenericSuperclass()),
                                            Arrays.stream(type.getGenericInterfaces()))
                                    .map(parent -> "is a " + parent.getTypeName()),
                            Arrays.stream(type.getConstructors()).map(Constructor::toGenericString),
                            Arrays.stream(type.getFields()).map(PublicApiTest::constant),
                            Arrays.stream(type.getMethods())
                                    .filter(method ->
                                            method.getDeclaringClass().getName().startsWith("solitairebench"))
                                    .map(java.lang.reflect.Method::toGenericString))
                    .flatMap(lines -> lines)
                    .map(line -> name + ": " + line)
                    .sorted();
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    private static String constant(java.lang.reflect.Field field) {
        try {
            return field.toGenericString() + " = " + field.get(null);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
