package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.Fixtures;

/** A comparison passes only what it compared. */
class GateTest {
    @TempDir
    Path folder;

    private Path csv(String name, String... rows) {
        return Fixtures.write(folder, name, Fixtures.CSV_HEADER + "\n" + String.join("\n", rows) + "\n");
    }

    @Test
    void benchmarkThatJmhLeftOutFailsUnlessThatIsAllowed() {
        Path old = csv("old", "a.B.kept,avgt,1,25,10,0.1,ns/op", "a.B.gone,avgt,1,25,10,0.1,ns/op");
        Path recent = csv("new", "a.B.kept,avgt,1,25,10,0.1,ns/op");

        Cli run = Cli.run("compare", old, recent);

        assertThat(run.exit()).isEqualTo(Exit.FAILED);
        assertThat(run.text()).startsWith("Incomplete: 1 cell").contains("only in old", "--allow-missing");
        Cli.run("compare --allow-missing --strict", old, recent).ok();
        Cli.run("compare --strict", recent, old).ok();
    }

    @ParameterizedTest(name = "{0} on the {1} side")
    @CsvSource({
        "FAILED, old, The old side failed, 1",
        "FAILED, new, The new side failed, 1",
        "DECLINED, new, the new side declined: for a reason, 0",
        "GAVE_UP, old, the old side gave up, 0",
        "MEASURED, new, the new side unfinished, 0"
    })
    void cellThatWasAskedForMustBeMeasuredOnBothSides(String status, String side, String words, int exitIfAllowed)
            throws IOException {
        Path changed = StoredRun.without("hash-memo", status, folder);
        Path old = side.equals("old") ? changed : Fixtures.RUN_V1;
        Path recent = side.equals("old") ? Fixtures.RUN_V1 : changed;

        Cli run = Cli.run("compare", old, recent);

        assertThat(run.exit()).isEqualTo(Exit.FAILED);
        assertThat(run.text()).contains(words).doesNotContain("is no slower");
        assertThat(Cli.run("compare --allow-missing", old, recent).exit()).isEqualTo(exitIfAllowed);
    }

    @Test
    void cellThatARunNeverAskedForIsNotMissingAndTakesOneLine() throws IOException {
        Cli run = Cli.run(
                "compare --strict --threshold 500", Fixtures.RUN_V1, StoredRun.without("hash-memo", null, folder));

        assertThat(run.ok()).doesNotContain("only in old");
        assertThat(run.text()).contains("only one run asked for them: 1 cell of the old and 0 of the new");
    }

    @ParameterizedTest
    @CsvSource({"1000, 1, slower", "21, 1, slower", "19, 1, untested", "10, 0, inconclusive", "4, 0, faster"})
    void withoutAnErrorASlowerScoreFails(int score, int exit, String verdict) throws IOException {
        Cli run = Cli.run(
                "compare --format json",
                csv("old", "a.B.m,avgt,1,2,10.000000,NaN,ns/op"),
                csv("new", "a.B.m,avgt,1,2," + score + ".000000,NaN,ns/op"));

        assertThat(run.json().at("/0/verdict").asText()).isEqualTo(verdict);
        assertThat(run.exit()).isEqualTo(exit);
    }

    @Test
    void runsOnOtherInputsAreNeitherComparedNorRankedTogether() throws IOException {
        Path other = StoredRun.copy(
                Fixtures.RUN_V1,
                folder,
                info -> info.get("workloads").forEach(workload -> ((ObjectNode) workload).put("digest", "other")));

        Cli run = Cli.run("compare", Fixtures.RUN_V1, other);

        assertThat(run.exit()).isEqualTo(Exit.FAILED);
        assertThat(run.text()).contains("nothing was compared", "different inputs");
        assertThat(Cli.run("report --format json --by file", Fixtures.RUN_V1, other)
                        .json())
                .hasSize(8)
                .allMatch(row -> row.get("ratio").asDouble() == 1);
    }

    @Test
    void staleFileBesideAFreshOneIsRefusedOnEitherSideOrBoth() throws IOException {
        Path old = csv("old", "a.B.m,avgt,1,25,10,0.1,ns/op");
        Path both = Files.createDirectory(folder.resolve("both"));
        csv("both/a-stale.csv", "a.B.m,avgt,1,25,10,0.1,ns/op");
        Fixtures.write(both, "fresh.txt", "Benchmark Mode Cnt Score Error Units\nB.m avgt 25 20.0 ± 0.1 ns/op\n");

        Stream.of(Cli.run("compare", old, both), Cli.run("compare", both, old), Cli.run("compare", both, both))
                .forEach(run -> run.refused("the same benchmarks twice", "a-stale.csv", "fresh.txt"));
    }

    @Test
    void thirdPathIsRefused() {
        Path file = Fixtures.RESOURCES.resolve("reports/20-before-after.md");

        Cli.run("compare", file, file, file).refused("compare --help");
    }

    @Test
    void fileAgainstItselfOrItsCopyFailsAStrictGate() {
        Path old = csv("old", "a.B.m,avgt,1,25,10.000,0.1,ns/op");

        assertThat(List.of(old, csv("copy", "a.B.m,avgt,1,25,10.000,0.1,ns/op")))
                .map(recent -> Cli.run("compare --strict", old, recent))
                .allMatch(run -> run.exit() == Exit.FAILED && run.err().contains("both sides are the same file"));
    }

    @Test
    void reportOfNothingFails() {
        Cli run = Cli.run("report --strategy sweep", Fixtures.RUN_V1);

        assertThat(run.text()).contains("sweep declined", "nothing was measured");
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
    }
}
