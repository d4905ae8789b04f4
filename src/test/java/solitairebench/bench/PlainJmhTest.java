package solitairebench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openjdk.jmh.annotations.Param;
import solitairebench.suite.Suite;

/** The benchmarks as an IDE's run button starts them. */
class PlainJmhTest {
    static Stream<Suite<?>> suites() {
        return Suite.all().stream();
    }

    @ParameterizedTest
    @MethodSource("suites")
    void defaultsAreTheCatalogueOnItsFirstWorkload(Suite<?> suite) throws ReflectiveOperationException {
        Class<?> benchmark = Class.forName(suite.benchmarkClass());
        assertThat(benchmark.getField("strategy").getAnnotation(Param.class).value())
                .withFailMessage(
                        "JMH needs its defaults as constants. In %s, put this above the field strategy:%n@Param({\"%s\"})",
                        benchmark.getSimpleName(),
                        String.join("\", \"", suite.catalogue().ids()))
                .containsExactlyInAnyOrderElementsOf(suite.catalogue().ids());
        assertThat(benchmark.getField("workload").getAnnotation(Param.class).value())
                .containsExactly(suite.puzzle().workloads().get(0).name());
    }

    @Test
    void strategyThatDeclinesTheWorkloadFailsWithItsReason() {
        var benchmark = new PatienceBenchmark();
        benchmark.strategy = "sweep";
        benchmark.workload = "dense";
        assertThatThrownBy(benchmark::prepare)
                .hasMessageStartingWith("sweep declines dense: it needs four cards to a rank");
    }
}
