package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.Fixtures;

/** The classic solvers and the examples, as plug-ins in a reader's own folder. */
class CopiesTest {
    private static final Path SOLVERS = Path.of("src", "main", "java", "solitairebench");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "patience, HashMemo, AS KS KC AC AH AD KH KD, 0.666667",
        "patience, PackedArray, AS KS KC AC AH AD KH KD, 0.666667",
        "patience, NineDim, AS KS KC AC AH AD KH KD, 0.666667",
        "patience, BottomUp, AS KS KC AC AH AD KH KD, 0.666667",
        "patience, ForkJoin, AS KS KC AC AH AD KH KD, 0.666667",
        "pebble, BottomUp, -oooo, 2",
        "pebble, ForkJoin, -oooo, 2",
        "pebble, HashMemo, -oooo, 2",
        "pebble, PackedArray, -oooo, 2"
    })
    @Tag("slow")
    void classicSolverWorksInAnotherPackage(String puzzle, String name, String input, String answer)
            throws IOException {
        String copy = Files.readString(SOLVERS.resolve(Path.of(puzzle, "solvers", name + ".java")))
                .replaceFirst("package .*;", "package elsewhere;")
                .replaceFirst("return \"[a-z-]+\";", "return \"copy\";");
        String shape = puzzle.equals("patience") ? " --piles 4 --depth 2" : "";
        assertThat(Cli.pipe(
                                input,
                                "solve " + puzzle + shape + " --strategy copy --plugin",
                                Fixtures.write(folder, name + ".java", copy))
                        .ok())
                .isEqualTo(answer + "\n");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "ArrayOrder, array-order",
        "BoxedMap, boxed-map",
        "FreshMap, fresh-map",
        "FilledArray, filled-array",
        "DecodedArray, decoded-array"
    })
    void examplePassesTheChecks(String name, String id) {
        assertThat(Cli.run("verify --strategy " + id + " --plugin", Path.of("src", "examples", "java", name + ".java"))
                        .ok())
                .contains(id);
    }

    @Test
    @Tag("slow")
    void manualsChangesTurnACopyIntoAWorkingPlugin() throws IOException {
        String copy = Files.readString(SOLVERS.resolve(Path.of("patience", "solvers", "HashMemo.java")));
        List<MatchResult> changes = Pattern.compile("(?m)^-( .*)\n\\+( .*)$")
                .matcher(Files.readString(Path.of("docs", "adding-a-strategy.md")))
                .results()
                .toList();
        for (MatchResult change : changes) {
            assertThat(copy).containsOnlyOnce(change.group(1).strip());
            copy = copy.replace(change.group(1).strip(), change.group(2).strip());
        }
        assertThat(Cli.pipe(
                                "AS KS KC AC AH AD KH KD",
                                "solve patience --piles 4 --depth 2 --strategy mine --plugin",
                                Fixtures.write(folder, "HashMemo.java", copy))
                        .ok())
                .isEqualTo("0.666667\n");
    }
}
