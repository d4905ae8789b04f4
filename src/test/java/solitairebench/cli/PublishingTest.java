package solitairebench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordingFile;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.Fixtures;
import solitairebench.results.RunInfo;
import solitairebench.results.jmh.Datasets;

/** A run folder, a page and Markdown can be published as they are. */
class PublishingTest {
    @TempDir
    Path folder;

    private static String everythingIn(Path out) throws IOException {
        var text = new StringBuilder();
        try (Stream<Path> files = Files.walk(out)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                text.append(new String(Files.readAllBytes(file), UTF_8));
            }
        }
        return text.toString();
    }

    @Test
    @Tag("slow")
    void forksGetTheEnvironmentWholeAndTheRunFolderNoneOfItsValues() throws Exception {
        Path out = folder.resolve("run");
        Path plugin = Examples.faulty(
                folder,
                "nosy",
                "",
                "{ if (!\"made-up\".equals(System.getProperty(\"proxy.word\"))) throw new Error(); System.getProperties().list(System.out); }");
        ProcessBuilder bench = Cli.process(
                folder,
                Cli.tempIn(folder),
                "bench --preset smoke --strategy nosy --workload judge-12 --format markdown --out",
                out,
                "--plugin",
                plugin,
                "--jvm",
                Cli.whole("own=-Dtyped.word=typed-one -XX:MaxRAMPercentage=25"),
                // On a busy machine, a smoke run's tenth of a second can end before the first stack is sampled.
                "-- -f 2 -r 1s -prof jfr -jvmArgs",
                Cli.whole("-Ddb.word=typed-two -XshowSettings:properties"));
        bench.environment()
                .putAll(Map.of(
                        "JAVA_TOOL_OPTIONS",
                                "-Dproxy.word=made-up -XX:Flags="
                                        + Fixtures.write(folder, "flags", "+UseSerialGC\n-UsePerfData\n")
                                        + "\n-Dsecond.line=made-up",
                        "_JAVA_OPTIONS", "-XX:MaxRAM=2g -XX:MaxRAMPercentage=10",
                        "SOME_TOKEN", "made-up"));

        Cli run = Cli.finish(folder, bench);

        assertThat(run.ok() + everythingIn(out))
                .doesNotContain("made-up", "typed-one", "typed-two", folder.toString(), System.getProperty("java.home"))
                .contains("-Dproxy.word");
        assertThat(run.out()).contains("| Rank | Strategy |").doesNotContain("report.html");
        assertThat(run.text()).contains("do not reach the forks");
        RunInfo info = Datasets.read(out).run().orElseThrow();
        assertThat(info.machine().jvmFlags())
                .contains("-XX:+UseSerialGC", "-XX:MaxRAM=2g", "-Xms512m", "-Xmx512m")
                .doesNotContain("-XX:+UseG1GC");
        assertThat(info.paired()).isFalse();
        try (Stream<Path> files = Files.walk(out)) {
            List<Path> recordings =
                    files.filter(file -> file.endsWith("profile.jfr")).toList();
            assertThat(recordings)
                    .extracting(file -> out.relativize(file).getName(2).toString())
                    .containsExactlyInAnyOrder("round-1", "round-2");
            assertThat(RecordingFile.readAllEvents(recordings.get(0)))
                    .anyMatch(event -> event.getEventType().getName().equals("jdk.ExecutionSample"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../../alice/client/Mine.java",
                "alice/Mine.java",
                "..\\alice\\Mine.java",
                "new=../alice/jdk -Xmx1g"
            })
    void optionThatNamesAFolderIsNotRecorded(String value) {
        assertThat(repeatable(value)).isNull();
        assertThat(repeatable("Mine.java"))
                .containsExactly("--strict", "--plugin", "Other.java", "--plugin", "Mine.java");
    }

    private static List<String> repeatable(String plugin) {
        return Commands.parsed("bench", "--out", "a/b", "--strict", "--plugin", "Other.java", "--plugin", plugin)
                .get(1)
                .<BenchCommand>getCommand()
                .repeatable();
    }

    @Test
    void olderRunsAndOthersFilesAreShownWithoutTheirValuesAndFolders() throws IOException {
        Path run = StoredRun.copy(Fixtures.RUN_V1, folder.resolve("run"), info -> {
            info.withObject("machine").withArray("jvmFlags").add("-Dword=made-up");
            ((ObjectNode) info.at("/cells/0")).put("detail", "no /srv/made-up/deals.txt");
        });
        Path files = Files.createDirectory(folder.resolve("made-up"));
        String json = Files.readString(Fixtures.RUN_V1.resolve("jmh.json"));
        Path first = Fixtures.write(files, "a.json", json.replace("\"-Xms1g\"", "\"-Dword=made-up\""));
        Path second = Fixtures.write(files, "b.json", json.replace("\"-Xms1g\"", "\"-Dword=made-up-too\""));
        Fixtures.write(files, "notes.txt", "nothing");

        for (Path source : List.of(run, files)) {
            String markdown = Cli.run("report --format markdown --out", folder.resolve("page"), source)
                    .ok();
            assertThat(markdown + Files.readString(folder.resolve("page/report.html")))
                    .contains("-Dword", ".txt")
                    .doesNotContain("made-up");
        }
        assertThat(Cli.run("compare", first, second).text())
                .contains("jvmArgs differ")
                .doesNotContain("made-up");
    }

    @Test
    @Tag("slow")
    void inputOnWhichASolverFailsIsShownInTheTerminalAlone() throws Exception {
        String board = "oo-oo-o--ooo";
        Path plugin = Examples.faulty(
                folder,
                "picky",
                "if (board.toString().equals(\"" + board + "\")) throw new IllegalStateException(board.toString());");
        Path out = folder.resolve("run");

        Cli run = Cli.run(
                "bench --preset smoke --puzzle pebble --strategy picky,automaton --out",
                out,
                "--plugin",
                plugin,
                "--input",
                Fixtures.write(folder, "boards.txt", "o-o\n\n" + board + "\n"));

        assertThat(run.err()).contains("(line 3 of boards.txt)", board);
        assertThat(out.resolve("run.json")).content().contains("at line 3 of boards.txt");
        assertThat(FileUtils.listFiles(out.toFile(), null, true))
                .allSatisfy(kept -> assertThat(Files.readString(kept.toPath(), StandardCharsets.ISO_8859_1))
                        .doesNotContain(board));
    }
}
