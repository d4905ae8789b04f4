package solitairebench.pebble.solvers;

import java.util.List;
import java.util.Optional;
import solitairebench.pebble.Board;
import solitairebench.search.Classic;
import solitairebench.search.ForkJoin;
import solitairebench.search.LevelRunner;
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
            Classic.sequential(
                    "packed-array",
                    "Recursion, with solved positions in one flat array",
                    MaskTables::declines,
                    PackedMaskArray::new),
            Classic.sequential(
                    "hash-memo",
                    "Recursion, with solved positions in a hash map",
                    MaskHashMemo::declines,
                    MaskHashMemo::new),
            Classic.sequential(
                    "bottom-up",
                    "No recursion: every position, from the fewest pebbles up",
                    MaskTables::declines,
                    () -> new AllMasks(LevelRunner.sequential())),
            Classic.threaded(
                    "fork-join",
                    "bottom-up, with the work split over all cores",
                    MaskTables::declines,
                    threads -> new AllMasks(new ForkJoin(threads)))));

    private PebbleStrategies() {}

    public static Catalogue<Board> catalogue() {
        return CATALOGUE;
    }

    /** A reusable solver that takes any board. It owns no threads. */
    public static Solver<Board> newSolver() {
        return CATALOGUE.newSolver(1);
    }
}
