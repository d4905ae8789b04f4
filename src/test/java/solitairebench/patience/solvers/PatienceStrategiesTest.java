package solitairebench.patience.solvers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.patience.Deal;
import solitairebench.patience.Fraction;
import solitairebench.patience.PatienceWorkloads;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.verify.FractionReference;

class PatienceStrategiesTest {
    private static final Catalogue<Deal> CATALOGUE = PatienceStrategies.catalogue();

    /** Kept from deal to deal, as building nine-dim's table would take longer than all the rest. */
    private final Map<String, Solver<Deal>> solvers = new HashMap<>();

    @net.jqwik.api.lifecycle.AfterProperty
    void closeSolvers() {
        solvers.values().forEach(Solver::close);
    }

    @Property(seed = "1", tries = 150)
    void everyStrategyAgreesWithExactFractions(
            @ForAll @IntRange(min = 1, max = 6) int piles,
            @ForAll @IntRange(min = 1, max = 4) int depth,
            @ForAll @IntRange(min = 1, max = 6) int ranks,
            @ForAll long seed) {
        Deal deal = PatienceWorkloads.shuffled(new Random(seed), piles, depth, ranks);
        Fraction exact = FractionReference.solve(deal);
        assertThat(PatienceStrategies.exact(deal)).isEqualTo(exact);
        for (Strategy<Deal> strategy : CATALOGUE.strategies()) {
            if (strategy.declines(deal).isEmpty()) {
                Solver<Deal> solver = solvers.computeIfAbsent(strategy.id(), id -> strategy.newSolver(2));
                assertThat(solver.solve(deal)).as(strategy.id()).isCloseTo(exact.doubleValue(), within(1e-12));
            }
        }
    }

    @ParameterizedTest(name = "{0}x{1}, {2} ranks")
    @CsvSource({
        "9, 4, 9, sweep rows packed-array hash-memo nine-dim bottom-up fork-join, ''",
        "9, 4, 1, rows packed-array hash-memo nine-dim bottom-up fork-join, sweep",
        "13, 4, 13, sweep hash-memo, rows packed-array nine-dim bottom-up fork-join",
        "16, 15, 13, hash-memo, sweep rows packed-array nine-dim bottom-up fork-join"
    })
    void shapeDecidesWhoAccepts(int piles, int depth, int ranks, String accepting, String declining) {
        Deal deal = PatienceWorkloads.shuffled(new Random(1), piles, depth, ranks);
        assertThat(CATALOGUE.strategies().stream()
                        .filter(strategy -> strategy.declines(deal).isEmpty())
                        .map(Strategy::id))
                .contains(accepting.split(" "))
                .doesNotContain(declining.split(" "));
    }

    @Test
    void hopelessSearchGivesUpAndLeavesTheSolverUsable() {
        Deal hopeless = PatienceWorkloads.shuffled(new Random(1), 16, 15, 2);
        Solver<Deal> solver = CATALOGUE.find("hash-memo").orElseThrow().newSolver(1);
        assertThatThrownBy(() -> solver.solve(hopeless))
                .isInstanceOf(GaveUpException.class)
                .hasMessageContaining("20,000,000 positions");
        assertThat(solver.solve(Deal.parse("AS KS / AC KC"))).isEqualTo(1);
        assertThatThrownBy(() -> PatienceStrategies.exact(hopeless))
                .isInstanceOf(GaveUpException.class)
                .hasMessageContaining("2,000,000 positions");
    }
}
