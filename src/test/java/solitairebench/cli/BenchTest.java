package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solitairebench.Fixtures;
import solitairebench.results.Dataset;
import solitairebench.results.RunInfo;

/** Real runs, with real forks. They assert what is recorded, never how fast it was. */
class BenchTest {
    @TempDir
    Path folder;

    @Test
    void ownInputsAndPluginsShareALeaderboardAndFaultsLoseNothingElse() throws IOException {
        Path out = folder.resolve("run");
        Cli run = Cli.run(
                "bench --preset smoke --puzzle pebble --strategy automaton,plain-search,wrong,crasher --out",
                out,
                "--input",
                Fixtures.write(folder, "boards.txt", "oo-o\n-oooo\n"),
                "--plugin",
                PluginJar.of(folder, PluginJar.example()),
                "--plugin",
                PluginJar.faulty(folder, "wrong", "if (board.length() == 2) return 9;"),
                "--plugin",
                PluginJar.faulty(
                        folder,
                        "crasher",
                        "if (Thread.currentThread().getName().contains(\"jmh\")) Runtime.getRuntime().halt(3);"),
                "-- -f 2");

        assertThat(run.exit()).isEqualTo(Exit.FAILED);
        assertThat(run.out())
                .contains(
                        "no evidence",
                        "wrong failed: answered 9.0",
                        "crasher failed: its fork crashed",
                        "Which one to pick");
        Dataset dataset = Dataset.read(out);
        assertThat(dataset.results())
                .extracting(result -> result.cell().params().get("strategy"))
                .containsExactly("automaton", "plain-search");
        assertThat(dataset.results()).allMatch(result -> result.forks().size() == 2 && result.allocation() >= 0);
        RunInfo info = dataset.run().orElseThrow();
        assertThat(info.workloads().get(0).digest())
                .isEqualTo("sha256:7e9eb4752fc215b8bd16ea54b531f540ab4d66b9e0e849c66d64b53bb9f05301");
        assertThat(info.cells().get(0).retainedBytes()).isPositive();
        assertThat(info.cells().get(1).discardedBytes()).isPositive();
        assertThat(info.cells().get(0).cold().get(0).get(0).operations()).isOne();
        for (String name : List.of("run.json", "jmh.json", "jmh.csv", "report.html")) {
            assertThat(Files.readString(out.resolve(name)))
                    .doesNotContain(
                            folder.toString(), System.getProperty("java.home"), System.getProperty("java.io.tmpdir"));
        }
        Cli.run("bench --out", out).refused("a run never overwrites another");
    }

    @Test
    void heldLockGetsAPlainMessage() throws Exception {
        try (FileChannel channel =
                FileChannel.open(folder.resolve("jmh.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            Cli.fork(folder, "-Djava.io.tmpdir=" + folder, "bench --out", folder.resolve("run"))
                    .refused("another JMH run holds the lock");
        }
        assertThat(folder.resolve("run")).doesNotExist();
    }

    @Test
    void interruptKeepsTheFinishedRounds() throws Exception {
        Path out = folder.resolve("run");
        Process bench = Cli.process(
                        folder,
                        "-Djava.io.tmpdir=" + folder,
                        "bench --preset smoke --strategy automaton --workload judge-12 --out",
                        out,
                        "-- -f 500")
                .start();
        while (bench.isAlive() && !Files.exists(out.resolve("jmh.json"))) {
            Thread.sleep(50);
        }
        bench.destroy();
        bench.waitFor();
        assertThat(Files.readString(folder.resolve("stderr")))
                .contains("Interrupted.")
                .doesNotContain("error");
        assertThat(Cli.run("report", out).ok()).contains("automaton stands alone", "The run is incomplete");
    }
}
