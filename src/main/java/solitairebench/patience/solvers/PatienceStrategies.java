package solitairebench.patience.solvers;

import java.util.List;
import java.util.Optional;
import solitairebench.patience.Deal;
import solitairebench.patience.Fraction;
import solitairebench.patience.solvers.sweep.Sweep;
import solitairebench.search.Classic;
import solitairebench.search.ForkJoin;
import solitairebench.search.LevelRunner;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.Solver;

/** The catalogue of Double Patience strategies. */
public final class PatienceStrategies {
    private static final Catalogue<Deal> CATALOGUE = new Catalogue<>(List.of(
            SimpleStrategy.sequential(
                    "sweep",
                    "Pushes probability forward a move at a time, and skips what must win or lose",
                    Sweep::declines,
                    Sweep::new),
            SimpleStrategy.specialist(
                    "rows",
                    "A table filled a row at a time, with vector instructions",
                    TableIndex::declines,
                    Rows::suits,
                    Rows::new),
            Classic.sequential(
                    "hash-memo",
                    "Recursion, with solved positions in a hash map",
                    deal -> Optional.empty(),
                    HashMemo::new),
            Classic.sequential(
                    "packed-array",
                    "Recursion, with solved positions in one flat array",
                    TableIndex::declines,
                    PackedArray::new),
            Classic.sequential(
                    "nine-dim",
                    "Recursion, with solved positions in nine-dimensional arrays",
                    NineDim::declines,
                    NineDim::new),
            Classic.sequential(
                    "bottom-up",
                    "No recursion: every position, from the fewest cards up",
                    TableIndex::declines,
                    () -> new BottomUp(LevelRunner.sequential())),
            Classic.threaded(
                    "fork-join",
                    "bottom-up, with the work split over all cores",
                    TableIndex::declines,
                    threads -> new BottomUp(new ForkJoin(threads)))));

    private PatienceStrategies() {}

    public static Catalogue<Deal> catalogue() {
        return CATALOGUE;
    }

    /** A reusable solver that picks a strategy by the shape of each deal. It owns no threads. */
    public static Solver<Deal> newSolver() {
        return CATALOGUE.newSolver(1);
    }

    /**
     * The probability of clearing the table, as a fraction.
     *
     * @throws solitairebench.strategy.GaveUpException past two million positions, or what the heap can hold
     */
    public static Fraction exact(Deal deal) {
        return ExactSweep.solve(deal);
    }
}
