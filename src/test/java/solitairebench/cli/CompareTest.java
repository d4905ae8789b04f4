package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solitairebench.Fixtures;

class CompareTest {
    @TempDir
    Path folder;

    /** Each cell is a method, a score and an error. */
    private Path run(String name, String... cells) {
        return Fixtures.write(
                folder,
                name,
                Arrays.stream(cells)
                        .map(cell -> cell.replaceFirst("(\\w+) (.+) (.+)", "a.B.$1,thrpt,1,25,$2,$3,ops/s\n"))
                        .collect(Collectors.joining("", Fixtures.CSV_HEADER + "\n", "")));
    }

    @Test
    void everyCellGetsItsVerdict() throws IOException {
        Path before = run("old", "down 100 1", "up 100 1", "same 100 1", "vague 100 60", "gone 100 1");
        Path after = run("new", "down 80 1", "up 130 1", "same 101 1", "vague 90 60", "added 100 1");
        Cli run = Cli.run("compare --format json", before, after);
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
        assertThat(run.json())
                .extracting(cell -> cell.get("benchmark").asText().substring(4) + " "
                        + cell.get("verdict").asText())
                .containsExactly(
                        "down slower",
                        "up faster",
                        "same unchanged",
                        "vague inconclusive",
                        "gone only in old",
                        "added only in new");
        assertThat(Cli.run("compare", before, after).out()).containsPattern("inconclusive \\(could have seen \\d+%\\)");
    }

    @Test
    void slowdownWithinTheThresholdPasses() {
        assertThat(Cli.run("compare", run("old", "m 100 1"), run("new", "m 80 1"), "--threshold 30")
                        .ok())
                .contains("1 unchanged");
    }

    @Test
    void otherMachineJdkAndInputsAreWarnedOf() throws IOException {
        Files.copy(Fixtures.RUN_V1.resolve("jmh.json"), folder.resolve("jmh.json"));
        String info = Files.readString(Fixtures.RUN_V1.resolve("run.json"));
        Fixtures.write(folder, "run.json", info.replaceAll("(\"(cpu|jdk|digest)\" : \")", "$1other "));
        assertThat(Cli.run("compare", Fixtures.RUN_V1, folder).err())
                .contains("differs: CPU", "differs: JDK", "inputs of patience dense differ");
        assertThat(Cli.run("compare", Fixtures.RUN_V1, Fixtures.RUN_V1).err()).doesNotContain("differ");
    }
}
