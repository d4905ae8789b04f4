package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solitairebench.Fixtures;
import solitairebench.suite.Recurrences;

/** A user's recurrence, from the command line. */
class RecurrenceTest {
    @TempDir
    Path folder;

    private Path subclass(String name, String answer) {
        return Fixtures.write(
                folder,
                name + ".java",
                "package demo; public class " + name + " extends Mine { public Number answer() { return " + answer
                        + "; } }");
    }

    @Test
    void deepRecursionEndsWithTheAnswerAndLeavesWhatWasMeasured() throws IOException {
        Path file = Fixtures.write(
                folder,
                "Mine.java",
                Recurrences.source(
                        "n + 100_001",
                        "f(n + 100_000)",
                        "@Memo long f(int k) { return k == 0 ? 1L << 60 : f(k - 1) + 1; }"));
        Path out = folder.resolve("run");

        Cli run = Cli.run(
                "bench --preset smoke --strategy boxed-map,bottom-up,fork-join,off-by-one --recurrence",
                file,
                "--out",
                out,
                "--plugin",
                subclass("OffByOne", "(1L << 60) + n + 100_001"));

        assertThat(run.exit()).isEqualTo(Exit.FAILED);
        assertThat(run.text())
                .contains(
                        "off-by-one on Mine some failed: answered 11529215046069",
                        "fork-join declined: nothing can run in parallel",
                        "reaches 100% of the table")
                .containsPattern("recurses 100,0\\d\\d calls deep, for which boxed-map needs -Xss\\d+m")
                .containsPattern("Copy sources/Mine(BottomUp|BoxedMap).java");
        assertThat(out.resolve("sources").toFile().list())
                .containsExactlyInAnyOrder("MineBoxedMap.java", "MineBottomUp.java");
        Files.delete(file);
        assertThat(Cli.run("report", out).ok()).contains("Copy sources/");
        assertThat(Cli.run("choose --workload some --strategy boxed-map", out).text())
                .contains("Copy sources/MineBoxedMap.java", "-Xss");
    }

    @Test
    void verifyChecksTheLayoutsAndASubclassAndNamesAMistake() {
        String source =
                Recurrences.source("n + 1", "f(n)", "@Memo long f(int k) { return k == 0 ? 0 : f(k - 1) + k; }");
        Path file = Fixtures.write(folder, "Mine.java", source);

        assertThat(Cli.run("verify --recurrence", file, "--plugin", subclass("Gauss", "n * (n + 1) / 2"))
                        .ok())
                .contains("ok      Mine nested-array", "skipped Mine fork-join: nothing can run", "ok      Mine gauss");
        Cli.run("list --recurrence", Fixtures.write(folder, "Mine.java", source.replace("@Memo", "")))
                .refused("Mine.java: no method is marked @Memo");
    }
}
