package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import solitairebench.Fixtures;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.RunInfo;
import solitairebench.results.jmh.Datasets;

/** Real runs, with real forks. They assert what is recorded, never how fast it was. */
class BenchTest {
    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void ownInputsAndPluginsShareALeaderboardAndFaultsLoseNothingElse() throws IOException {
        Path out = folder.resolve("run");
        Cli run = Cli.run(
                "bench --preset smoke --puzzle pebble --strategy automaton,plain-search,wrong,crasher,fickle --out",
                out,
                "--input",
                Fixtures.write(folder, "boards.txt", "oo-o\n-oooo\n"),
                "--plugin",
                Examples.jar(folder),
                "--plugin",
                Examples.faulty(folder, "wrong", "if (board.length() == 2) return 9;"),
                "--plugin",
                Examples.faulty(
                        folder,
                        "crasher",
                        "if (Thread.currentThread().getName().contains(\"jmh\")) Runtime.getRuntime().halt(3);"),
                "--plugin",
                Examples.faulty(folder, "fickle", "if (Thread.currentThread().getName().contains(\"jmh\")) return 5;"),
                "-- -f 2 -jvmArgs -Xmx256m");

        assertThat(run.exit()).isEqualTo(Exit.FAILED);
        assertThat(run.text())
                .contains(
                        "no evidence",
                        "wrong on pebble input failed: answered 9.0",
                        "crasher on pebble input failed: its fork crashed",
                        "fickle on pebble input failed: answered 5.0 instead of 1.0",
                        "Provisional, after one round: pebble input",
                        "not checked");
        assertThat(run.out().lines()).allMatch(Cli::fitsOrIsForPasting);
        Dataset dataset = Datasets.read(out);
        assertThat(dataset.measured())
                .extracting(result -> result.cell().params().get("strategy"))
                .containsExactly("automaton", "plain-search");
        assertThat(dataset.measured()).allSatisfy(result -> {
            assertThat(result.score().forks()).hasSize(2);
            assertThat(result.allocation()).as("a smoke run never warms up").isNaN();
            assertThat(result.settings().jvmArgs())
                    .contains("-Xms256m", "-Xmn64m", "-Xmx256m")
                    .isEqualTo(dataset.runs().get(0).machine().jvmFlags());
        });
        RunInfo info = dataset.run().orElseThrow();
        assertThat(info.workloads().get(0).digest())
                .isEqualTo("sha256:7e9eb4752fc215b8bd16ea54b531f540ab4d66b9e0e849c66d64b53bb9f05301");
        assertThat(info.paired()).isTrue();
        assertThat(info.cells().get(0).forks()).extracting(CellInfo.Fork::round).containsExactly(1, 2);
        assertThat(info.cells().get(0).retainedBytes()).isPositive();
        assertThat(info.cells().get(1).allocatedBytes()).isNull();
        assertThat(info.cells().get(1).discardedBytes()).isPositive();
        assertThat(info.cells().get(0).cold().get(0).get(0).operations()).isOne();
        for (String name : List.of("run.json", "jmh.json", "jmh.csv", "report.html")) {
            assertThat(Files.readString(out.resolve(name)))
                    .doesNotContain(
                            folder.toString(), System.getProperty("java.home"), System.getProperty("java.io.tmpdir"));
        }
        assertThat(Cli.run("compare", Fixtures.RUN_V1, out))
                .satisfies(gate -> assertThat(gate.out()).containsPattern("wrong on pebble input .*failed"))
                .extracting(Cli::exit)
                .isEqualTo(Exit.FAILED);
        Cli.run("bench --out", out).refused("a run never overwrites another");
    }

    @Test
    void heldLockGetsAPlainMessage() throws Exception {
        try (FileChannel channel =
                FileChannel.open(folder.resolve("jmh.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            Cli.fork(folder, Cli.tempIn(folder), "bench --out", folder.resolve("run"))
                    .refused("another JMH run holds the lock");
        }
        assertThat(folder.resolve("run")).doesNotExist();
    }

    @Tag("slow")
    @Test
    void runSurvivesACsvThatCannotBeReplaced() throws Exception {
        Path out = folder.resolve("run");
        Process bench = startAndSaveOnce(out, 4);
        // Nothing can be moved over a folder with something in it, just as over a file that a spreadsheet has locked.
        while (!out.resolve("jmh.csv/lock").toFile().mkdirs()) {
            Files.deleteIfExists(out.resolve("jmh.csv"));
        }
        assertThat(bench.waitFor()).isZero();
        assertThat(folder.resolve("stderr")).content().contains("jmh.csv.part");
        assertThat(out.resolve("jmh.csv.part")).content().contains("automaton");
        assertThat(Datasets.read(out).run().orElseThrow().rounds()).isEqualTo(4);
    }

    @Tag("slow")
    @Test
    @EnabledOnOs(OS.LINUX)
    void fullDiskEndsTheRunWithItsCauseAndWhatWasMeasured() throws Exception {
        Path out = folder.resolve("run");
        Process bench = startAndSaveOnce(out, 500);
        // A save that is under way may take the link for its draft, so it is laid again.
        do {
            Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("/dev/full"));
            Files.move(link, out.resolve("jmh.json.part"), StandardCopyOption.ATOMIC_MOVE);
        } while (!bench.waitFor(1, TimeUnit.SECONDS));

        assertThat(bench.waitFor()).isEqualTo(Exit.BAD_INPUT);
        assertThat(folder.resolve("stderr")).content().contains("No space left").doesNotContain("another program");
        assertThat(folder.resolve("stdout")).content().contains("automaton stands alone");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A process cannot be sent Ctrl-C there")
    @Tag("slow")
    void interruptKeepsTheFinishedRounds() throws Exception {
        Path out = folder.resolve("run");
        Process bench = startAndSaveOnce(out, 500);
        bench.destroy();
        bench.waitFor();
        assertThat(Files.readString(folder.resolve("stderr")))
                .contains("Interrupted.")
                .doesNotContain("error");
        assertThat(Cli.run("report", out).ok()).contains("automaton stands alone", "The run is incomplete");
        assertThat(out.resolve("summary.csv")).content().contains("automaton,measured");
    }

    private Process startAndSaveOnce(Path out, int rounds) throws Exception {
        Process bench = Cli.process(
                        folder,
                        Cli.tempIn(folder),
                        "bench --preset smoke --strategy automaton --workload judge-12 --out",
                        out,
                        "-- -f " + rounds)
                .start();
        while (bench.isAlive() && !Files.exists(out.resolve("jmh.json"))) {
            Thread.sleep(50);
        }
        return bench;
    }

    @Test
    @Tag("slow")
    void constructorAndStaticFieldsCountAndTheStatedHeapWorks() throws Exception {
        Path plugin = Examples.faulty(
                folder,
                "heavy",
                "",
                "static final byte[] BALLAST = new byte[60 << 20]; { try { Thread.sleep(300); } catch (InterruptedException e) {} }");
        Path out = folder.resolve("run");
        Cli.run("bench --preset smoke --workload judge-12 --strategy heavy --out", out, "--plugin", plugin)
                .ok();
        CellInfo cell = Datasets.read(out).run().orElseThrow().cells().get(0);
        assertThat(cell.retainedBytes()).isGreaterThan(60L << 20);
        assertThat(cell.cold().get(0).get(0).seconds()).isGreaterThan(0.3);
        assertThat(cell.heapBytes()).isBetween(60L << 20, 104L << 20);
        assertThat(Cli.fork(
                                folder,
                                "-Xmx" + cell.heapBytes(),
                                "solve pebble --strategy heavy --plugin",
                                plugin,
                                Fixtures.write(folder, "board", "oo-"))
                        .ok())
                .isEqualTo("1\n");
    }

    @Tag("slow")
    @Test
    @Timeout(120)
    void noForkOutlivesAKilledLauncher() throws Exception {
        Path sign = folder.resolve("spinning");
        Path plugin = Examples.faulty(
                folder,
                "spinner",
                "if (Thread.currentThread().getName().contains(\"jmh\")) { new java.io.File(\""
                        + sign.toString().replace('\\', '/')
                        + "\").mkdir(); while (board != null) Thread.onSpinWait(); }");
        Process bench = Cli.process(
                        folder,
                        Cli.tempIn(folder),
                        "bench --preset smoke --strategy automaton,spinner --workload judge-12 --out",
                        folder.resolve("run"),
                        "--plugin",
                        plugin)
                .start();
        while (bench.isAlive() && !Files.exists(sign)) {
            Thread.sleep(50);
        }
        List<ProcessHandle> forks = bench.descendants().toList();
        bench.destroyForcibly();
        assertThat(forks).isNotEmpty();
        // A process that has ended but was not yet reaped has no command.
        while (forks.stream().anyMatch(fork -> fork.info().command().isPresent())) {
            Thread.sleep(50);
        }
    }
}
