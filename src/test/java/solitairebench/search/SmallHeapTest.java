package solitairebench.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.patience.Deal;
import solitairebench.patience.solvers.PatienceStrategies;
import solitairebench.pebble.Board;
import solitairebench.pebble.solvers.PebbleStrategies;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.Solver;

/** A reused solver takes what a fresh one takes. The heap here holds any one table, but not the last beside the others. */
class SmallHeapTest {
    @ParameterizedTest
    @CsvSource({
        "pebble, packed-array",
        "pebble, bottom-up",
        "pebble, fork-join",
        "patience, packed-array",
        "patience, bottom-up",
        "patience, fork-join"
    })
    @Tag("slow")
    void earlierTablesCostNoAnswer(String puzzle, String id, @TempDir Path folder) throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx56m",
                        "-XX:+UseG1GC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SmallHeapTest.class.getName(),
                        puzzle,
                        id)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .redirectOutput(folder.resolve("out").toFile())
                .start();

        child.waitFor();

        assertThat(folder.resolve("out")).content().isEqualTo(puzzle.equals("pebble") ? "1 1 1 " : "1 1 ");
    }

    public static void main(String[] args) {
        if (args[0].equals("pebble")) {
            print(
                    PebbleStrategies.catalogue(),
                    args[1],
                    IntStream.of(24, 23, 25).mapToObj(length -> Board.parse("oo" + "-".repeat(length - 2))));
        } else {
            // Each pile has a twin, so the deal cannot be lost.
            print(
                    PatienceStrategies.catalogue(),
                    args[1],
                    IntStream.of(11, 12)
                            .mapToObj(depth -> Deal.ofRanks(
                                    6,
                                    depth,
                                    IntStream.range(0, 6 * depth)
                                            .map(card -> card / depth / 2)
                                            .toArray())));
        }
    }

    private static <I> void print(Catalogue<I> catalogue, String id, Stream<I> inputs) {
        try (Solver<I> solver = catalogue.find(id).orElseThrow().newSolver(2)) {
            inputs.forEach(input -> System.out.print(Math.round(solver.solve(input)) + " "));
        }
    }
}
