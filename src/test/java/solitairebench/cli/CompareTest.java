package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.Fixtures;
import solitairebench.text.Output;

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
        assertThat(Cli.run("compare", before, after).out())
                .containsPattern("inconclusive[^^]*\\^ could have seen \\d+%");
    }

    @Test
    void verdictComesFirstAndTheMeanLast() {
        Path before = run("old", "a 100 1", "b 100 1");
        assertThat(Cli.run("compare", before, run("new", "a 25 1", "b 100 1")).out())
                .startsWith("The new side is slower.")
                .endsWith("Geometric mean of 2 changes: new takes 2.00 times as long as old.\n");
    }

    @Test
    void nothingInCommonNeverPasses() {
        Cli run = Cli.run("compare", run("old", "a 100 1"), run("new", "b 100 1"));
        assertThat(run.out()).contains("no cell in common");
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
    }

    @Test
    void eitherSideMayComeFromStandardInputAndBeFiltered() throws IOException {
        Path file = Fixtures.RESOURCES.resolve("reports/14-sweep.csv");
        assertThat(Cli.pipe(Files.readString(file), "compare --where size=10,100 -", file)
                        .ok())
                .contains("2 unchanged");
    }

    @ParameterizedTest
    @CsvSource({"o.x.Tree.walk, true", "Tree.walk, true", "x.Tree.walk, true", "o.y.Tree.walk, false", "T.walk, false"})
    void shortenedNameMatchesTheFullOne(String name, boolean matches) {
        String text = "Benchmark Mode Cnt Score Error Units\n" + name + " thrpt 25 100.0 ± 1.0 ops/s\n";
        Path csv = Fixtures.write(folder, "new", Fixtures.CSV_HEADER + "\norg.xml.Tree.walk,thrpt,1,25,100,1,ops/s\n");
        assertThat(Cli.pipe(text, "compare -", csv).exit()).isEqualTo(matches ? Exit.OK : Exit.FAILED);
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
        assertThat(Cli.run("compare", Fixtures.RUN_V1, folder).text())
                .contains("differs: CPU", "differs: JDK", "different inputs");
        assertThat(Cli.run("compare", Fixtures.RUN_V1, Fixtures.RUN_V1).err()).doesNotContain("differ");
    }

    @Test
    void strictAlsoFailsOnWhatItCannotSee() {
        Path before = run("old", "kept 100 1", "gone 100 1");

        assertThat(Cli.run("compare --strict", before, run("less", "kept 100 1"))
                        .exit())
                .isEqualTo(Exit.FAILED);
        assertThat(Cli.run("compare --strict", before, run("vague", "kept 100 1", "gone 99 60"))
                        .exit())
                .isEqualTo(Exit.FAILED);
        assertThat(Cli.run("compare --strict", before, run("more", "kept 100 1", "gone 100 1", "added 1 1"))
                        .exit())
                .isZero();
    }

    @Test
    void cellsThatMoveTogetherSuggestDrift() {
        Path before = run("old", "a 100 1", "b 100 1", "c 100 1");
        assertThat(Cli.run("compare", before, run("all", "a 120 1", "b 115 1", "c 125 1"))
                        .err())
                .contains("LIKELY DRIFT: 3 of 3");
        assertThat(Cli.run("compare", before, run("one", "a 120 1", "b 100 1", "c 100 1"))
                        .err())
                .contains("drift")
                .doesNotContain("LIKELY");
    }

    @Test
    void exitCodeSurvivesAReaderThatLeaves() {
        var closed = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        String[] arguments = {
            "compare", run("old", "m 100 1").toString(), run("new", "m 50 1").toString()
        };
        assertThat(Main.run(
                        arguments, InputStream.nullInputStream(), new Output(closed, OutputStream.nullOutputStream())))
                .isEqualTo(Exit.FAILED);
    }
}
