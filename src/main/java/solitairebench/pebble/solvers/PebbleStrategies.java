package solitairebench.pebble.solvers;

import java.util.List;
import java.util.Optional;
import solitairebench.pebble.Board;
import solitairebench.pebble.tuned.Automaton;
import solitairebench.search.Classic;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.Solver;

/** The catalogue of Pebble Solitaire strategies. */
public final class PebbleStrategies {
    private static final Catalogue<Board> CATALOGUE = new Catalogue<>(List.of(
            SimpleStrategy.sequential(
                    "automaton",
                    "Cuts the board into known pieces in one pass, without search",
                    board -> Optional.empty(),
                    Automaton::new),
            Classic.recursive(new PackedArray()),
            Classic.recursive(new HashMemo()),
            Classic.table(new BottomUp(), 1),
            Classic.table(new ForkJoin(), 1)));

    private PebbleStrategies() {}

    public static Catalogue<Board> catalogue() {
        return CATALOGUE;
    }

    /** A reusable solver that takes any board. It owns no threads. */
    public static Solver<Board> newSolver() {
        return CATALOGUE.newSolver(1);
    }
}
