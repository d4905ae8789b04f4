package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.Fixtures;
import solitairebench.results.Json;
import solitairebench.results.Result;
import solitairebench.results.RunFinder;
import solitairebench.results.RunFolder;
import solitairebench.results.RunInfo;
import solitairebench.results.jmh.Datasets;

/** A run folder of a released format must open, whole, for ever. Never regenerate a fixture. */
class RunFormatTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"run-format-1", "run-format-2"})
    void everyFieldOfTheDescriptionIsRead(String name) throws IOException {
        Path run = Fixtures.RESOURCES.resolve(name);
        assertHolds(
                Json.MAPPER.readTree(Json.write(new RunFolder(run).readInfo())),
                Json.MAPPER.readTree(run.resolve("run.json").toFile()));
    }

    /** Later fields may be added, but every saved one must come back with its value. */
    private static void assertHolds(JsonNode read, JsonNode saved) {
        if (saved.isObject()) {
            saved.forEachEntry((name, value) -> assertHolds(read.path(name), value));
        } else if (saved.isArray()) {
            assertThat(read.size()).isEqualTo(saved.size());
            IntStream.range(0, saved.size()).forEach(i -> assertHolds(read.get(i), saved.get(i)));
        } else {
            assertThat(read).isEqualTo(saved);
        }
    }

    @Test
    void formatOneKeepsItsScoresAndItsEstimatedHeap() throws IOException {
        assertThat(Datasets.read(Fixtures.RUN_V1).measured())
                .hasSize(4)
                .allSatisfy(result -> assertThat(Fixtures.timing(result).seconds())
                        .isEqualTo(1 / result.score().primary().score()));
        JsonNode advice = Cli.run(
                        "choose",
                        Fixtures.RUN_V1,
                        "--puzzle patience --workload dense --strategy hash-memo,nine-dim --format json")
                .json();
        assertThat(advice.at("/candidates/0/heapBytes").asLong()).isEqualTo(10_497_160 + 6_771_192 + (8 << 20));
        assertThat(advice.get("heapEstimated").asBoolean()).isTrue();
        assertThat(advice.get("notMeasured")).extracting(JsonNode::asText).containsExactly("nine-dim");
    }

    @Test
    void formatTwoIsPairedAndIgnoresLaterMeasurements() throws IOException {
        Files.copy(Fixtures.RUN_V2.resolve("jmh.json"), folder.resolve("jmh.json"));
        Fixtures.write(
                folder,
                "run.json",
                Files.readString(Fixtures.RUN_V2.resolve("run.json"))
                        .replace("\"threads\" :", "\"joules\" : 3, \"threads\" :"));
        assertThat(Cli.run("report", folder).ok())
                .contains("took turns", "At a threshold of", "by JVM", "Where the time goes")
                .isEqualTo(Cli.run("report", Fixtures.RUN_V2).ok());
    }

    @Test
    void picksOfARunWithSeveralJvmsNameEach() throws IOException {
        Path plain = StoredRun.copy(Fixtures.RUN_V2, folder, info -> info.putNull("against"));
        List<String> labels = new RunFolder(plain)
                .readInfo().jvms().stream().map(RunInfo.JvmInfo::label).toList();

        assertThat(Cli.run("report --wide", plain).ok().split("Which one to pick", -1)[1])
                .contains(labels.stream().map(label -> "(" + label + ")").toList());
    }

    @Test
    void shareOfAnOlderRunIsCountedAgainstWhatTheTableSolverFills() throws IOException {
        Path older = StoredRun.copy(
                Fixtures.RUN_V1, folder, info -> ((ObjectNode) info.at("/workloads/0")).put("tableSize", 1_953_125));

        assertThat(Cli.run("report", older).text()).contains("one deal reaches 24% of the table");
    }

    @Test
    void formatOneWithABatchSizeGivesNoAdvice() throws IOException {
        copyAs("batched", "\"jmhOptions\" : [ ]", "\"jmhOptions\" : [ \"-t\", \"1\", \"-bs\", \"100\" ]");
        assertThat(new RunFolder(folder.resolve("batched")).readInfo().unusualSettings())
                .containsExactly("-bs 100");
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', textBlock = """
            "machine" : {       | "machine" : null, "x" : { | machine
            "cells" : [ {       | "cells" : [ null, {       | cells[0]
            "cold" : [ [ {      | "cold" : [ [ ], [ {       | cells[1].cold
            "seconds" : 0.12750 | "seconds" : -0.12750      | cells[1].cold[0][0].seconds
            """)
    void damagedValueIsNamed(String sound, String damaged, String field) throws IOException {
        copyAs("damaged", sound, damaged);
        Cli.run("report", folder.resolve("damaged"))
                .refused("run.json:", "the field '" + field + "' is missing or not valid");
    }

    @Test
    void jsonAndCsvHoldTheSameCells() {
        assertThat(Datasets.read(Fixtures.RUN_V1).measured())
                .hasSize(4)
                .allMatch(result -> result.score().forks().size() == 3)
                .extracting(Result::cell)
                .containsExactlyElementsOf(Datasets.read(Fixtures.RUN_V1.resolve("jmh.csv")).results().stream()
                        .map(Result::cell)
                        .toList());
    }

    @Test
    void pageBeginsWithTheAnswerAndShowsWhatDeclined() throws IOException {
        assertThat(Cli.run("report", Fixtures.RUN_V1, "--out", folder).ok())
                .contains("sweep declined: it needs four cards");
        assertThat(Files.readString(folder.resolve("report.html")))
                .containsSubsequence(
                        "<title>Double Patience and Pebble Solitaire",
                        "Chart: Double Patience: overview",
                        "Best classic",
                        "Which one to pick",
                        "<code>fork-join</code> is the fastest",
                        "Chart: patience dense\"",
                        "from a cold start",
                        "How it was measured");
        assertThat(folder.resolve("charts/patience-dense-throughput.png")).isNotEmptyFile();
        assertThat(folder.resolve("charts/patience-dense.svg")).isNotEmptyFile();
        assertThat(folder.resolve("charts/patience-dense.png")).isNotEmptyFile();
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
    void wideHasEveryColumnAndClassicSelectsTheFive() {
        assertThat(Cli.run("report --wide", Fixtures.RUN_V1).text())
                .contains("Rank Implementation Throughput Time/op Ratio 95% interval Alloc/op First op Retained");
        assertThat(Cli.run("report --strategy classic", Fixtures.RUN_V1).ok())
                .contains("hash-memo", "fork-join")
                .doesNotContain("sweep", "automaton", "Retained");
    }

    @Test
    void loadedMachineIsNamedAboveTheTablesAndByChoose() throws IOException {
        copyAs(
                "busy",
                "\"rounds\"",
                "\"usage\" : {\"seconds\" : 9, \"timedSeconds\" : 3, \"otherLoad\" : 0.5}, \"rounds\"");
        Path busy = Files.copy(Fixtures.RUN_V1.resolve("jmh.json"), folder.resolve("busy/jmh.json"))
                .getParent();
        assertThat(Cli.run("report", busy).ok()).startsWith("The machine was loaded");
        Cli choice = Cli.run("choose --workload dense --max-memory 1g --cores 1", busy);
        assertThat(choice.text()).contains("The machine was loaded", "patience dense", "a heap of 1.00 GiB", "1 core");
        assertThat(choice.ok().lines()).allMatch(line -> line.length() <= 80);
        assertThat(Cli.run("report", Fixtures.RUN_V1).ok()).doesNotContain("loaded");
    }

    @Test
    void chooseSaysHowToGetMissingData() {
        Cli.run("choose", Fixtures.RUN_V1, "--puzzle patience --workload wide").refused("bench --workload wide");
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
        assertThat(RunFinder.newest(folder, run -> true)).contains(folder.resolve("reference"));
        copyAs("new", "\"started\" : \"20", "\"started\" : \"22");
        copyAs("old", "\"started\" : \"20", "\"started\" : \"21");
        assertThat(RunFinder.newest(folder, run -> true)).contains(folder.resolve("new"));
        assertThat(RunFinder.newest(folder, run -> !run.started().startsWith("22")))
                .contains(folder.resolve("old"));
    }

    private void copyAs(String name, String field, String changed) throws IOException {
        String info = Files.readString(Fixtures.RUN_V1.resolve("run.json"));
        Fixtures.write(Files.createDirectory(folder.resolve(name)), "run.json", info.replace(field, changed));
    }

    @Test
    @Tag("slow")
    void adviceWithoutARunRestsOnOneThatMeasuredEveryStrategyInQuestion() throws Exception {
        StoredRun.copy(Fixtures.RUN_V1, folder.resolve("results/whole"), info -> {});
        Path part = StoredRun.without("fork-join", null, folder.resolve("results/part"));
        Fixtures.write(
                part,
                "run.json",
                Files.readString(part.resolve("run.json")).replace("\"started\" : \"20", "\"started\" : \"29"));

        Cli some = Cli.finish(
                folder,
                Cli.process(folder, "-Xmx64m", "choose --workload dense --strategy hash-memo,fork-join")
                        .directory(folder.toFile()));
        Cli all = Cli.finish(
                folder,
                Cli.process(folder, "-Xmx64m", "choose --workload dense").directory(folder.toFile()));

        assertThat(some.text()).contains("Use fork-join", "whole", "needs more memory beside its heap");
        all.refused("no run in results measured all of", "bench --workload dense");
    }
}
