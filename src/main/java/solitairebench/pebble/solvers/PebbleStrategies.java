package solitairebench.pebble.solvers;

import java.util.List;
import java.util.Optional;
import solitairebench.pebble.Board;
import solitairebench.search.LevelRunner;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.Solver;

/** The catalogue of Pebble Solitaire strategies. */
public final class PebbleStrategies {
    private static final Catalogue<Board> CATALOGUE = new Catalogue<>(List.of(
            SimpleStrategy.sequential(
                    "automaton",
                    "The cheapest cover by reducible pieces, in linear time",
                    board -> Optional.empty(),
                    Automaton::new),
            SimpleStrategy.sequential(
                    "packed-array",
                    "Recursion memoised in an array indexed by the bit mask",
                    MaskTables::declines,
                    PackedMaskArray::new),
            SimpleStrategy.sequential(
                    "hash-memo",
                    "Recursion memoised in a primitive hash map",
                    MaskHashMemo::declines,
                    MaskHashMemo::new),
            SimpleStrategy.sequential(
                    "bottom-up",
                    "Every mask, in order of pebble count",
                    MaskTables::declines,
                    () -> new AllMasks(LevelRunner.sequential())),
            SimpleStrategy.threaded(
                    "fork-join",
                    "Every mask, each level split over a ForkJoinPool",
                    MaskTables::declines,
                    threads -> new AllMasks(LevelRunner.forkJoin(threads)))));

    private PebbleStrategies() {}

    public static Catalogue<Board> catalogue() {
        return CATALOGUE;
    }

    /** A reusable solver that takes any board. It owns no threads. */
    public static Solver<Board> newSolver() {
        return CATALOGUE.newSolver(1);
    }
}
