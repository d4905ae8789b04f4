package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solitairebench.Fixtures;
import solitairebench.results.Dataset;
import solitairebench.results.Json;
import solitairebench.results.Result;
import solitairebench.results.RunFinder;
import solitairebench.results.RunFolder;

/** A run folder of format 1 must open, whole, for ever. Never regenerate the fixture. */
class RunFormatTest {
    @TempDir
    Path folder;

    @Test
    void everyFieldOfTheDescriptionIsRead() throws IOException {
        assertThat(Json.MAPPER.readTree(Json.write(new RunFolder(Fixtures.RUN_V1).readInfo())))
                .isEqualTo(
                        Json.MAPPER.readTree(Fixtures.RUN_V1.resolve("run.json").toFile()));
    }

    @Test
    void jsonAndCsvHoldTheSameCells() {
        assertThat(Dataset.read(Fixtures.RUN_V1).results())
                .hasSize(4)
                .allMatch(result -> result.forks().size() == 3)
                .extracting(Result::cell)
                .containsExactlyElementsOf(Dataset.read(Fixtures.RUN_V1.resolve("jmh.csv")).results().stream()
                        .map(Result::cell)
                        .toList());
    }

    @Test
    void pageBeginsWithAdviceAndShowsWhatDeclined() throws IOException {
        assertThat(Cli.run("report", Fixtures.RUN_V1, "--out", folder).ok())
                .contains("sweep declined: it needs four cards");
        assertThat(Files.readString(folder.resolve("report.html")))
                .containsSubsequence(
                        "Which one to pick",
                        "Verdict",
                        "Chart: patience dense",
                        "from a cold start",
                        "time against memory",
                        "Machine");
        assertThat(folder.resolve("patience-dense.svg")).isNotEmptyFile();
        assertThat(folder.resolve("patience-dense.png")).isNotEmptyFile();
    }

    @Test
    void chooseAnswersWithinLimits() throws IOException {
        String question = "--puzzle patience --workload dense --solves 1000000 --format json";
        assertThat(Cli.run("choose", Fixtures.RUN_V1, question)
                        .json()
                        .get("recommended")
                        .asText())
                .isEqualTo("fork-join");
        assertThat(Cli.run("choose", Fixtures.RUN_V1, question, "--cores 1")
                        .json()
                        .get("recommended")
                        .asText())
                .isEqualTo("hash-memo");
        Cli tooTight = Cli.run("choose", Fixtures.RUN_V1, question, "--max-memory 8m");
        assertThat(tooTight.exit()).isEqualTo(Exit.FAILED);
        assertThat(tooTight.json().get("recommended").isNull()).isTrue();
        assertThat(tooTight.json().get("candidates")).hasSize(3);
    }

    @Test
    void chooseSaysHowToGetMissingData() {
        Cli.run("choose", Fixtures.RUN_V1, "--puzzle patience --workload wide")
                .refused("bench --puzzle patience --workload wide");
    }

    @Test
    void newerFormatIsRefusedPlainly() throws IOException {
        copyAs("future", "\"formatVersion\" : 1", "\"formatVersion\" : 99");
        Cli.run("report", folder.resolve("future")).refused("format version 99 needs a newer solitaire-bench");
    }

    @Test
    void damagedDescriptionNamesTheFieldAndItsLine() throws IOException {
        copyAs("wrong", "\"rounds\" : 3", "\"rounds\" : \"three\"");
        Cli.run("report", folder.resolve("wrong")).refused("run.json:7: the field 'rounds' is missing or not valid");
        copyAs("missing", "\"seed\"", "\"sead\"");
        Cli.run("report", folder.resolve("missing")).refused("the field 'seed' is missing");
    }

    @Test
    void defaultRunIsTheNewestCompleteOneThatIsNoSmokeRun() throws IOException {
        copyAs("reference", "\"started\" : \"20", "\"started\" : \"29");
        copyAs("smoke", "\"quick\"", "\"smoke\"");
        copyAs("cut-short", "\"complete\" : true", "\"complete\" : false");
        assertThat(RunFinder.newest(folder)).contains(folder.resolve("reference"));
        copyAs("new", "\"started\" : \"20", "\"started\" : \"22");
        copyAs("old", "\"started\" : \"20", "\"started\" : \"21");
        assertThat(RunFinder.newest(folder)).contains(folder.resolve("new"));
    }

    private void copyAs(String name, String field, String changed) throws IOException {
        String info = Files.readString(Fixtures.RUN_V1.resolve("run.json"));
        Fixtures.write(Files.createDirectory(folder.resolve(name)), "run.json", info.replace(field, changed));
    }
}
