package solitairebench.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.patience.solvers.PatienceStrategies;
import solitairebench.search.SimpleStrategy;
import solitairebench.search.Unpruned;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;

/** The correctness suite, over the catalogues, so that no strategy can miss it. */
class ContractTest {
    /** Only a hang may fail a test by the clock. */
    private static final Duration UNHURRIED = Duration.ofMinutes(5);

    /** The tables of Double Patience solve a million positions for each contest deal, so the whole suite takes them half a minute. */
    private static boolean isSlow(Suite<?> suite, Strategy<?> strategy) {
        return suite.puzzle().name().equals("patience")
                && strategy instanceof Unpruned<?> plain
                && plain.shareFilled() > 0;
    }

    static Stream<Arguments> quickStrategies() {
        return Suite.all().stream().flatMap(suite -> contracts(suite, false));
    }

    static Stream<Arguments> slowStrategies() {
        return Suite.all().stream().flatMap(suite -> contracts(suite, true));
    }

    private static <I> Stream<Arguments> contracts(Suite<I> suite, boolean slow) {
        Oracle<I> oracle = suite.oracle().get();
        return suite.catalogue().strategies().stream()
                .filter(strategy -> isSlow(suite, strategy) == slow)
                .map(strategy -> arguments(
                        suite.puzzle().name(),
                        strategy.id(),
                        new Contract<>(suite.puzzle(), oracle, strategy, UNHURRIED)));
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("quickStrategies")
    void passes(String puzzle, String id, Contract<?> contract) {
        assertThat(contract.verify()).as("inputs checked for %s %s", puzzle, id).isGreaterThan(250);
    }

    @ParameterizedTest(name = "{0} {1}")
    @Tag("slow")
    @MethodSource("slowStrategies")
    void tablePasses(String puzzle, String id, Contract<?> contract) {
        passes(puzzle, id, contract);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bottom-up", "fork-join"})
    void tablePassesOnTheSmallerDeals(String id) {
        Strategy<Deal> table = PatienceStrategies.catalogue().find(id).orElseThrow();
        Strategy<Deal> small = new SimpleStrategy<>(
                id,
                "",
                table.parallel(),
                deal -> Optional.of("too large").filter(reason -> Moves.tableSize(deal) > 100_000),
                table::newSolver);

        @SuppressWarnings("unchecked")
        var suite = (Suite<Deal>) Suite.all().get(0);

        assertThat(new Contract<>(suite.puzzle(), suite.oracle().get(), small, UNHURRIED).verify())
                .isGreaterThan(20);
    }

    @Test
    void everyBuiltInSolverRefusesWhatItsStrategyDeclines() {
        assertThat(Suite.all()).allSatisfy(suite -> assertThat(refusals(suite)).isPositive());
    }

    private static <I> int refusals(Suite<I> suite) {
        Oracle<I> oracle = suite.oracle().get();
        List<I> inputs = new ArrayList<>(oracle.samples(new Random(1)));
        oracle.knownCases().forEach(known -> inputs.add(known.input()));
        int refused = 0;
        for (Strategy<I> strategy : suite.catalogue().strategies()) {
            try (Solver<I> solver = strategy.newSolver(2)) {
                for (I input : inputs.stream()
                        .filter(input -> strategy.declines(input).isPresent())
                        .toList()) {
                    assertThatThrownBy(() -> solver.solve(input))
                            .as("%s on %s", strategy.id(), input)
                            .isInstanceOf(IllegalArgumentException.class)
                            .hasMessage(strategy.declines(input).orElseThrow());
                    refused++;
                }
                I accepted = oracle.typical(new Random(1), 0);
                assertThat(solver.solve(accepted))
                        .isCloseTo(oracle.exactAnswer(accepted).doubleValue(), within(1e-12));
            }
        }
        return refused;
    }
}
