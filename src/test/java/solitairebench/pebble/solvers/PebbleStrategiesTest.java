package solitairebench.pebble.solvers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.pebble.Board;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

class PebbleStrategiesTest {
    private static final Catalogue<Board> CATALOGUE = PebbleStrategies.catalogue();

    @ParameterizedTest(name = "{0} cavities")
    @CsvSource({
        "26, automaton packed-array hash-memo bottom-up fork-join, ''",
        "63, automaton hash-memo, packed-array bottom-up fork-join",
        "64, automaton, packed-array hash-memo bottom-up fork-join"
    })
    @Tag("slow")
    void strategiesReachTheirLimits(int length, String ids, String declining) {
        Board board = Board.parse("oo-o" + "-".repeat(length - 8) + "o-oo");
        List<Strategy<Board>> accepting = CATALOGUE.strategies().stream()
                .filter(strategy -> strategy.declines(board).isEmpty())
                .toList();
        assertThat(accepting).extracting(Strategy::id).contains(ids.split(" ")).doesNotContain(declining.split(" "));
        for (Strategy<Board> strategy : accepting) {
            try (Solver<Board> solver = strategy.newSolver(2)) {
                assertThat(solver.solve(board)).as(strategy.id()).isEqualTo(2);
            }
        }
    }
}
