package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solitairebench.Fixtures;
import solitairebench.results.jmh.Datasets;

/** Real runs of solvers that pass their checks, and go wrong later. */
class TimedAnswersTest {
    private static final String PLUGIN = """
            import solitairebench.pebble.*;
            import solitairebench.pebble.solvers.PebbleStrategies;
            import solitairebench.strategy.Solver;
            public class Late implements PebbleStrategy {
                public String id() { return "late"; }
                public Solver<Board> newSolver(int threads) {
                    Solver<Board> right = PebbleStrategies.newSolver();
                    int[] calls = {0};
                    return board -> {
                        boolean timed = Thread.currentThread().getName().contains("jmh");
                        return %s ? -1 : right.solve(board);
                    };
                }
            }
            """;

    @TempDir
    Path folder;

    private Cli failed(String goesWrong, Object... options) {
        Path plugin = Fixtures.write(folder, "Late.java", PLUGIN.formatted(goesWrong));
        Cli run = Cli.run(Stream.concat(
                        Stream.of(
                                "bench --preset smoke --puzzle pebble --strategy late --out",
                                folder.resolve("run"),
                                "--plugin",
                                plugin),
                        Stream.of(options))
                .toArray());
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
        assertThat(Datasets.read(folder.resolve("run")).measured()).isEmpty();
        return run;
    }

    @Test
    @Tag("slow")
    void boardsThatNoSearchAnswersAreStillChecked() {
        assertThat(failed("timed && ++calls[0] > 20", "--time 1s --workload long")
                        .text())
                .contains("answered -1.0 instead of");
    }

    @Tag("slow")
    @Test
    void oneLongBoardSwitchesTheCheckOffForNoOther() {
        Path boards = Fixtures.write(folder, "boards", "oo-o".repeat(50) + "\n" + "oo-o\n".repeat(99_999));
        assertThat(failed("timed && ++calls[0] > 65_536", "--input", boards).text())
                .contains("answered -1.0 instead of 1.0");
    }

    @Tag("slow")
    @Test
    void wrongAnswerInAHeapTrialIsNoWantOfHeap() {
        assertThat(failed("Runtime.getRuntime().maxMemory() < 50 << 20", "--workload judge-12")
                        .text())
                .containsPattern("in a heap of \\d+ MiB, answered -1.0");
    }
}
