package solitairebench.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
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
}
