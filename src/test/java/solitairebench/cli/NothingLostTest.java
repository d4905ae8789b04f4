package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.Fixtures;

/** No command drops or overwrites a result. */
class NothingLostTest {
    private static final Path OTHER = Fixtures.RESOURCES.resolve("reports/07-unit-sec.json");

    @TempDir
    Path folder;

    @Test
    void runFolderTakesOnlyItsOwnWholeReport() throws IOException {
        Path run = StoredRun.copy(Fixtures.RUN_V1, folder, info -> {});
        Cli.run("report", run.resolve("."), "--out", run).ok();
        String summary = Files.readString(run.resolve("summary.csv"));

        Stream.of(
                        Cli.run("report", OTHER, "--out", run),
                        Cli.run("report", run, OTHER, "--out", run),
                        Cli.run("report --where workload=dense", run, "--out", run),
                        Cli.run("report --strategy hash-memo", run, "--out", run))
                .forEach(report -> report.refused("takes only its own whole report"));

        assertThat(run.resolve("summary.csv")).hasContent(summary);
    }

    @ParameterizedTest
    @ValueSource(strings = {"charts", "jmh.csv.part", ".report-files", "report.html"})
    void benchFindsAClashBeforeItMeasures(String name) {
        Fixtures.write(folder, name, "mine");

        Cli.run("bench --preset smoke --strategy automaton --workload judge-12 --out", folder)
                .refused("already holds " + name);

        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @Test
    void fileBesideOneOfItsNameLosesOnlyWhatThatRepeats() throws IOException {
        Files.copy(Fixtures.RUN_V1.resolve("jmh.json"), folder.resolve("x.json"));
        Files.copy(Fixtures.RUN_V1.resolve("jmh.csv"), folder.resolve("x.csv"));
        assertThat(Cli.run("report --format json", folder).json()).hasSize(4);

        Fixtures.write(folder, "x.csv", Fixtures.CSV_HEADER + "\na.B.unrelated,avgt,1,9,1.5,0.1,us/op\n");

        assertThat(Cli.run("report --format json", folder).json()).hasSize(5);
    }

    @Test
    void chartThatWasMovedOutOfItsFolderIsTheUsers() throws IOException {
        Path out = folder.resolve("moved");
        Cli.run("report", Fixtures.RUN_V1, "--where workload=dense --out", out).ok();
        Path edited = Files.writeString(out.resolve("patience-dense.svg"), "edited");
        FileUtils.deleteDirectory(out.resolve("charts").toFile());

        Cli.run("report", Fixtures.RUN_V1, "--where workload=dense --out", out).ok();

        assertThat(edited).hasContent("edited");
        assertThat(out.resolve("charts/patience-dense.svg")).isNotEmptyFile();
    }
}
