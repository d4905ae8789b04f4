package solitairebench.bench.child;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import solitairebench.strategy.Solver;

class OperationsTest {
    @Test
    void everyOperationStartsWithAResetAndBatchesCycle() {
        List<String> calls = new ArrayList<>();
        Solver<String> recorder = new Solver<>() {
            @Override
            public double solve(String input) {
                calls.add(input);
                return 1;
            }

            @Override
            public void reset() {
                calls.add("reset");
            }
        };
        try (var operations = new Operations<>(recorder, List.of(List.of("a", "b"), List.of("c")))) {
            assertThat(DoubleStream.generate(operations::runNext).limit(3).toArray())
                    .containsExactly(2, 1, 2);
        }
        assertThat(calls).containsExactly("reset", "a", "b", "reset", "c", "reset", "a", "b");
    }
}
