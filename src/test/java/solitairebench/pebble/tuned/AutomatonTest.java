package solitairebench.pebble.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import solitairebench.pebble.Board;
import solitairebench.pebble.solvers.BottomUp;
import solitairebench.verify.PebbleOracle;
import solitairebench.verify.PebbleReference;

class AutomatonTest {
    private final Automaton automaton = new Automaton();

    @Test
    void equalsThePlainSearchAndBottomUpOnASample() {
        compare(length -> new Random(length).longs(1000, 0, 1L << length));
    }

    @Test
    @Tag("slow")
    void equalsThePlainSearchAndBottomUpOnEveryBoard() {
        compare(length -> LongStream.range(0, 1L << length));
    }

    private void compare(IntFunction<LongStream> masks) {
        var bottomUp = new BottomUp().newSolver(1);
        for (int length = 1; length <= 23; length++) {
            var reference = new PebbleReference();
            for (var mask = masks.apply(length).iterator(); mask.hasNext(); ) {
                var board = new Board(length, BitSet.valueOf(new long[] {mask.nextLong()}));
                double searched = length <= 20 ? reference.answer(board).orElseThrow() : bottomUp.solve(board);
                if (automaton.solve(board) != searched || bottomUp.solve(board) != searched) {
                    assertThat(automaton.solve(board))
                            .as("%s", board)
                            .isEqualTo(searched)
                            .isEqualTo(bottomUp.solve(board));
                }
            }
        }
    }

    @Property(seed = "3", tries = 200)
    void steppingWithoutStatesGivesTheSameCosts(@ForAll("rows") String row) {
        var graph = new CoverGraph(Pieces.ANY);
        Board board = Board.parse(row);
        int[] costs = graph.start();
        for (int cavity = 0; cavity < board.length(); cavity++) {
            costs = graph.read(costs, board.hasPebble(cavity) ? 1 : 0);
        }
        int[] direct = new DirectCover(graph).read(graph.start(), board, 0, board.length());
        for (int pebble = 0; pebble <= 1; pebble++) {
            assertThat(graph.read(direct, pebble)).isEqualTo(graph.read(costs, pebble));
        }
        assertThat(direct[CoverGraph.BETWEEN_PIECES]).isEqualTo(costs[CoverGraph.BETWEEN_PIECES]);
    }

    /** Random cavities rarely form the long runs that the pieces are made of. */
    @Provide
    Arbitrary<String> rows() {
        Arbitrary<String> run = Combinators.combine(
                        Arbitraries.of("o", "-", "oo", "o-", "-o", "--", "oo-", "o-oo"),
                        Arbitraries.integers().between(1, 12))
                .as(String::repeat);
        return run.list().ofMinSize(1).ofMaxSize(30).map(runs -> String.join("", runs));
    }

    @Property(seed = "1", tries = 400)
    void noMoveLowersTheAnswerAndSomeMoveKeepsIt(@ForAll("rows") String row) {
        assertThat(new PebbleOracle().brokenRule(automaton, Board.parse(row))).isEmpty();
    }

    @Property(seed = "2", tries = 400)
    void mirrorImageHasTheSameAnswer(@ForAll("rows") String row) {
        assertThat(automaton.solve(Board.parse(new StringBuilder(row).reverse().toString())))
                .isEqualTo(automaton.solve(Board.parse(row)));
    }

    @Test
    void answersSurviveDroppingTheStates() {
        // Each further pair of a run is a new state, so these rows pass the limit several times.
        assertThat(automaton.solve(Board.parse("o".repeat(100_001)))).isEqualTo(100_001);
        assertThat(automaton.solve(Board.parse("o".repeat(100_000) + "-o"))).isEqualTo(1);
        assertThat(automaton.solve(Board.parse("-" + "o".repeat(100_000)))).isEqualTo(50_000);
        assertThat(automaton.solve(Board.parse("o".repeat(9_000_000) + "-o"))).isEqualTo(1);
    }
}
