package solitairebench.patience.solvers;

import java.util.List;
import java.util.Optional;
import solitairebench.patience.Deal;
import solitairebench.patience.Fraction;
import solitairebench.patience.solvers.sweep.Sweep;
import solitairebench.search.LevelRunner;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.Solver;

/** The catalogue of Double Patience strategies. */
public final class PatienceStrategies {
    private static final Catalogue<Deal> CATALOGUE = new Catalogue<>(List.of(
            SimpleStrategy.sequential(
                    "sweep", "Pushes probability forward level by level, with pruning", Sweep::declines, Sweep::new),
            SimpleStrategy.specialist(
                    "rows",
                    "A table filled a row at a time, with vector instructions",
                    TableIndex::declines,
                    Rows::suits,
                    Rows::new),
            SimpleStrategy.sequential(
                    "hash-memo", "Recursion memoised in a primitive hash map", deal -> Optional.empty(), HashMemo::new),
            SimpleStrategy.sequential(
                    "packed-array", "Recursion memoised in one flat array", TableIndex::declines, PackedArray::new),
            SimpleStrategy.sequential(
                    "nine-dim", "Recursion memoised in nine-dimensional arrays", NineDim::declines, NineDim::new),
            SimpleStrategy.sequential(
                    "bottom-up",
                    "Every position, in order of total height",
                    TableIndex::declines,
                    () -> new BottomUp(LevelRunner.sequential())),
            SimpleStrategy.threaded(
                    "fork-join",
                    "Every position, each level split over a ForkJoinPool",
                    TableIndex::declines,
                    threads -> new BottomUp(LevelRunner.forkJoin(threads)))));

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
