package solitairebench.layouts.writing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solitairebench.Fixtures;
import solitairebench.layouts.DiffPage;
import solitairebench.layouts.Recurrences;
import solitairebench.layouts.description.Layout;
import solitairebench.suite.Suites;

/** Files before and after. To accept a change, run with {@code -Dgolden=write} and read the diff. */
class GoldenTest {
    private static final Path GOLDEN = Fixtures.RESOURCES.resolve("golden");
    private static final Path WILDCARD = Path.of("src", "examples", "java", "wildcard");

    @TempDir
    Path folder;

    private static void assertGolden(Suites suites, String name, Layout... layouts) throws IOException {
        for (Layout layout : layouts) {
            Path file = GOLDEN.resolve(name + "." + layout.id() + ".txt");
            String text = Recurrences.written(suites).get(layout).text();
            if ("write".equals(System.getProperty("golden"))) {
                Files.writeString(file, text);
            }
            assertThat(text).isEqualTo(Files.readString(file));
        }
    }

    @Test
    void wildcard() throws IOException {
        String inputs = Files.readString(WILDCARD.resolve("Inputs.java")).replace("ints(1000", "ints(150");
        Suites suites = Recurrences.study(
                folder,
                List.of(WILDCARD.resolve("Wildcard.java"), Fixtures.write(folder, "Inputs.java", inputs)),
                List.of());

        assertGolden(suites, "Wildcard", Layout.HASH_MEMO, Layout.PACKED_ARRAY, Layout.ROLLING, Layout.FORK_JOIN);
    }

    /** The file has tabs, Windows line ends, comments in every place, a public marked method and a method reference. */
    @Test
    void usersTextStaysAsItIs() throws IOException {
        Path file = Files.copy(GOLDEN.resolve("Stairs.txt"), folder.resolve("Stairs.java"));

        assertGolden(Recurrences.study(folder, List.of(file), List.of()), "Stairs", Layout.BOXED_MAP, Layout.HASH_MEMO);
    }

    @Test
    void readmeShowsTheWholeDiffOfItsExample() throws IOException {
        Path example = Path.of("src", "examples", "java", "knapsack");
        String inputs = Files.readString(example.resolve("Inputs.java"))
                .replace("20_000", "1_500")
                .replace("ints(100,", "ints(20,");
        Suites suites = Recurrences.study(
                folder,
                List.of(example.resolve("Knapsack.java"), Fixtures.write(folder, "Inputs.java", inputs)),
                List.of("any-weights"));

        assertThat(Path.of("README.md"))
                .content()
                .contains(DiffPage.linesOf(
                                Files.readString(example.resolve("Knapsack.java")),
                                Recurrences.written(suites).get(Layout.ROLLING).text())
                        .stream()
                        .map(line -> (line.sign() + line.text()).stripTrailing() + "\n")
                        .collect(Collectors.joining()));
    }
}
