package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.Fixtures;

/** The tables would give the same answers in other orders, so a copy of each is made to report the positions that it solves. */
public class LevelOrderTest {
    private static final String SPY = LevelOrderTest.class.getName() + ".solving";

    /** The cards or pebbles of each position, in the order in which they were solved. */
    private static final List<Integer> SOLVED = Collections.synchronizedList(new ArrayList<>());

    @TempDir
    Path folder;

    public static long solving(long position, int left) {
        SOLVED.add(left);
        return position;
    }

    /** Four piles of two have 81 positions, of which 41 have an even number of cards. Seven cavities have 128. */
    @ParameterizedTest
    @CsvSource({
        "patience, BottomUp, cards(position), --piles 4 --depth 2, AS KS KC AC AH AD KH KD, 41",
        "patience, ForkJoin, cards(position), --piles 4 --depth 2, AS KS KC AC AH AD KH KD, 41",
        "pebble, BottomUp, Long.bitCount(position), , -oooo-o, 128",
        "pebble, ForkJoin, Long.bitCount(position), , -oooo-o, 128"
    })
    void tableSolvesOneLevelAfterAnother(
            String puzzle, String name, String left, String shape, String input, int positions) throws IOException {
        String copy = Files.readString(Path.of("src/main/java/solitairebench", puzzle, "solvers", name + ".java"))
                .replaceFirst("package .*;", "package elsewhere;")
                .replaceFirst("return \"[a-z-]+\";", "return \"copy\";")
                .replace(".after(position)", ".after(" + SPY + "(position, " + left + "))");
        SOLVED.clear();

        Cli.pipe(
                        input,
                        "solve " + puzzle + (shape == null ? "" : " " + shape) + " --strategy copy --plugin",
                        Fixtures.write(folder, name + ".java", copy))
                .ok();

        assertThat(SOLVED).hasSize(positions).startsWith(0).isSorted();
    }
}
