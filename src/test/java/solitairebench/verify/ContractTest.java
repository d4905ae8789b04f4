package solitairebench.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;

/** The correctness suite, over the catalogues, so that no strategy can miss it. */
class ContractTest {
    /** Only a hang may fail a test by the clock. */
    private static final Duration UNHURRIED = Duration.ofMinutes(5);

    static Stream<Arguments> strategies() {
        return Suite.all().stream().flatMap(suite -> contracts(suite));
    }

    private static <I> Stream<Arguments> contracts(Suite<I> suite) {
        Oracle<I> oracle = suite.oracle().get();
        return suite.catalogue().strategies().stream()
                .map(strategy -> arguments(
                        suite.puzzle().name(),
                        strategy.id(),
                        new Contract<>(suite.puzzle(), oracle, strategy, UNHURRIED)));
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("strategies")
    void passes(String puzzle, String id, Contract<?> contract) {
        assertThat(contract.verify()).as("inputs checked for %s %s", puzzle, id).isGreaterThan(250);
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
