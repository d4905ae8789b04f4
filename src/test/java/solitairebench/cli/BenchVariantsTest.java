package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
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
    void pluginAgainstTheSameFileSaysSoAndFailsAStrictGate() throws IOException {
        Path plugin = Examples.jar(folder);
        Cli run = Cli.run(
                "bench --preset smoke --workload judge-12 --strict --out",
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
                .extracting(CellInfo::name)
                .containsExactly("plain-search (old)", "plain-search (new)");
        assertThat(Files.readString(out().resolve("report.html"))).contains("Chart: Before and after");
        assertThat(Files.readAllLines(out().resolve("summary.csv")).get(0)).endsWith(",side,verdict");
    }

    @Test
    void earlierBuildIsDrivenThroughItsOwnClasses() throws IOException {
        Path jar = folder.resolve("earlier.jar");
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        IntArrayList.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toString());
        try (var contents = new JarOutputStream(Files.newOutputStream(jar), manifest);
                Stream<Path> files = Files.walk(Path.of("target", "classes"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.putNextEntry(new JarEntry(
                        Path.of("target", "classes").relativize(file).toString().replace('\\', '/')));
                Files.copy(file, contents);
            }
        }
        Cli.run("bench --preset smoke --strategy sweep --workload hard --out", out(), "--against", jar)
                .ok();
        assertThat(Datasets.read(out()).results())
                .extracting(result -> result.cell().params().get("side"))
                .containsExactly("old", "new");
    }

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
    void environmentsFlagsAreRespectedAndRecorded() throws Exception {
        ProcessBuilder bench = Cli.process(
                folder,
                Cli.tempIn(Files.createDirectory(folder.resolve("my temp"))),
                ONE_CELL,
                out(),
                "--format markdown");
        bench.environment()
                .putAll(Map.of(
                        "JAVA_TOOL_OPTIONS",
                        "-XX:+UseSerialGC",
                        "_JAVA_OPTIONS",
                        "-XX:MaxRAM=2g -XX:MaxRAMPercentage=25"));
        Cli run = Cli.finish(folder, bench);
        assertThat(run.ok())
                .containsSubsequence("Pebble Solitaire: on judge-12", "| Rank | Strategy |")
                .doesNotContain("report.html");
        assertThat(run.text()).contains("do not reach the forks");
        assertThat(info().machine().jvmFlags())
                .contains("-XX:+UseSerialGC", "-Xms512m", "-Xmx512m")
                .doesNotContain("-XX:+UseG1GC");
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
    void batchSizeIsLabelledAndFeedsNoTimePerOperation() throws IOException {
        Cli run = Cli.run(ONE_CELL, out(), "--wide -- -bs 100");
        assertThat(run.ok())
                .contains("pebble judge-12 (-bs 100)", "one after another")
                .doesNotContain("Time/op", "Which one to pick");
        assertThat(Files.readAllLines(out().resolve("summary.csv")).get(1))
                .startsWith("pebble,judge-12,automaton,measured,,,,,");
        Cli.run("choose", out(), "--puzzle pebble --workload judge-12").refused("-bs 100");
    }

    @Test
    void profilersFilesLandInTheRunFolderForEachRound() throws IOException {
        Cli.run(ONE_CELL, out(), "-- -f 2 -prof jfr").ok();
        assertThat(info().paired()).isFalse();
        try (Stream<Path> files = Files.walk(out())) {
            assertThat(files.filter(file -> file.endsWith("profile.jfr"))
                            .map(file -> out().relativize(file).getName(2).toString()))
                    .containsExactlyInAnyOrder("round-1", "round-2");
        }
    }
}
