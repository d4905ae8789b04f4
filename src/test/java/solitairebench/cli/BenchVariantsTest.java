package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solitairebench.results.CellInfo;
import solitairebench.results.RunInfo;
import solitairebench.results.jmh.Datasets;

/** Real runs of old against new, of several JVMs and of unusual settings. They never assert a speed. */
class BenchVariantsTest {
    private static final String ONE_CELL = "bench --preset smoke --strategy automaton --workload judge-12 --out";

    @TempDir
    Path folder;

    private Path out() {
        return folder.resolve("my run");
    }

    private RunInfo info() {
        return Datasets.read(out()).run().orElseThrow();
    }

    @Test
    @Tag("slow")
    void pluginAgainstTheSameFileSaysSoAndFailsAStrictGate() throws IOException {
        Path plugin = Examples.jar(folder);
        Cli run = Cli.run(
                "bench --preset smoke --workload judge-12 --strategy automaton --threshold 9999 --strict --out",
                out(),
                "--plugin",
                plugin,
                "--against",
                plugin);
        assertThat(run.out())
                .startsWith("Both sides are the same file")
                .contains("plain-search on pebble", "inconclusive");
        assertThat(run.text()).contains("--strict: both sides are the same file");
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
        assertThat(info().cells())
                .extracting(cell -> cell.name().toString())
                .containsExactly("plain-search (old)", "automaton (new)", "plain-search (new)");
        assertThat(Files.readString(out().resolve("report.html"))).contains("Chart: Before and after");
        assertThat(Files.readAllLines(out().resolve("summary.csv")).get(0))
                .endsWith(",side,verdict,newOverOld,newOverOldLow,newOverOldHigh");
    }

    /** This build's classes, without the libraries that they need. */
    private Path thinJar() throws IOException {
        Path jar = folder.resolve("earlier.jar");
        try (var contents = new JarOutputStream(Files.newOutputStream(jar));
                Stream<Path> files = Files.walk(Path.of("target", "classes"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.putNextEntry(new JarEntry(
                        Path.of("target", "classes").relativize(file).toString().replace('\\', '/')));
                Files.copy(file, contents);
            }
        }
        return jar;
    }

    @Test
    @Tag("slow")
    void earlierBuildIsDrivenThroughItsOwnClassesAndFailsTheGateIfItCrashes() throws IOException {
        // Of these two, only hash-memo needs a library.
        Cli run = Cli.run(
                "bench --preset smoke --time 1s --strategy automaton,hash-memo --workload judge-12 --allow-missing --out",
                out(),
                "--against",
                thinJar());

        assertThat(run.out()).startsWith("The old side failed");
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
        assertThat(Datasets.read(out()).measured())
                .extracting(result -> result.param("strategy") + " " + result.param("side"))
                .containsExactly("automaton old", "automaton new", "hash-memo new");
    }

    @Tag("slow")
    @Test
    void gateFailsIfAStrategyThatWasNamedDeclinesEverything() throws IOException {
        Cli run = Cli.run(
                "bench --preset smoke --strategy automaton,bottom-up --workload long --out",
                out(),
                "--against",
                thinJar());

        assertThat(run.err()).contains("bottom-up was not compared");
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
    }

    @Tag("slow")
    @Test
    void eachJvmIsRecordedWithoutPathsAndCanBeChosen() throws IOException {
        String home = System.getProperty("java.home");
        String report = Cli.run(
                        ONE_CELL,
                        out(),
                        "--profile --jvm serial=-XX:+UseSerialGC --jvm",
                        Cli.whole("home=" + home + " -Xmx300m -XX:+DisableExplicitGC"))
                .ok();
        assertThat(report)
                .contains("pebble judge-12 by JVM", "home over serial", "The order did not change", "Automaton.");
        assertThat(info().jvms())
                .extracting(RunInfo.JvmInfo::label, RunInfo.JvmInfo::collector)
                .containsExactly(tuple("serial", "Serial"), tuple("home", "G1"));
        assertThat(info().jvms().get(1).flags()).contains("-Xms300m", "-Xmx300m");
        assertThat(info().cells()).allSatisfy(cell -> {
            assertThat(cell.retainedBytes()).isGreaterThan(10_000);
            assertThat(out().resolve(cell.profile().flameGraph())).isNotEmptyFile();
        });
        assertThat(Files.readString(out().resolve("run.json")) + Files.readString(out().resolve("jmh.json")))
                .doesNotContain(home);
        assertThat(Cli.run("choose", out(), "--workload judge-12 --jvm home").text())
                .contains("with --jvm home");
        Cli.run("choose", out(), "--puzzle pebble --workload judge-12 --jvm away")
                .refused("choose from serial, home");
    }

    @Test
    void jvmThatCannotStartBlamesNoStrategy() {
        assertThat(Cli.run(ONE_CELL, out(), "-- -jvmArgs -XX:+NoSuchFlag")
                        .refused("Unrecognized VM option 'NoSuchFlag'")
                        .err())
                .doesNotContain("automaton");
        Cli.run(ONE_CELL, out(), "--jvm new=no-such-jdk").refused("no-such-jdk is no JDK");
        assertThat(out()).doesNotExist();
    }

    @Test
    @Tag("slow")
    void batchSizeIsLabelledAndFeedsNoTimePerOperation() throws IOException {
        Cli run = Cli.run(ONE_CELL, out(), "--time 1s --wide -- -bs 100");
        assertThat(run.ok())
                .contains("pebble judge-12 (-bs 100)", "one after another")
                .doesNotContain("Time/op", "Which one to pick");
        assertThat(Files.readAllLines(out().resolve("summary.csv")).get(1))
                .startsWith("pebble,judge-12,automaton,measured,,,,,");
        Cli.run("choose", out(), "--puzzle pebble --workload judge-12").refused("-bs 100");
    }

    @Test
    @Tag("slow")
    void parallelStrategyRunsAtEachCountAndChooseTakesTheOneThatFits() throws IOException {
        Cli run = Cli.run(
                "bench --preset smoke --time 1s --strategy fork-join --workload judge-12 --threads 1,2 --out", out());
        assertThat(run.ok()).contains("Over 1 thread", "Over bottom-up");
        assertThat(info().cells())
                .extracting(CellInfo::strategy, CellInfo::threads)
                .containsExactlyInAnyOrder(tuple("bottom-up", 1), tuple("fork-join", 1), tuple("fork-join", 2));
        SuggestionsTest.assertAllParse(run.out());
        JsonNode advice = Cli.run("choose", out(), "--workload judge-12 --strategy fork-join --cores 1 --format json")
                .json();
        assertThat(advice.path("recommended").asText()).isEqualTo("fork-join");
        assertThat(advice.at("/candidates/0/threads").asInt()).isOne();
    }
}
