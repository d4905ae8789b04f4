package solitairebench.patience.solvers;

import java.util.List;
import solitairebench.patience.Deal;
import solitairebench.patience.Fraction;
import solitairebench.patience.tuned.ExactSweep;
import solitairebench.patience.tuned.Rows;
import solitairebench.patience.tuned.SearchSize;
import solitairebench.patience.tuned.TableIndex;
import solitairebench.patience.tuned.sweep.Sweep;
import solitairebench.search.Classic;
import solitairebench.search.Guarded;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.GaveUpException;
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
                    () -> new Guarded<>(Rows::new, deal -> {}, true)),
            new Classic<>(
                    new HashMemo(), deal -> SearchSize.requireHope(deal, GaveUpException.MOST_POSITIONS), false, 0),
            Classic.recursive(new PackedArray()),
            new Classic<>(new NineDim(), deal -> {}, false, 0),
            // Cards leave in pairs, so they fill every other entry.
            Classic.table(new BottomUp(), 0.5),
            Classic.table(new ForkJoin(), 0.5)));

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
