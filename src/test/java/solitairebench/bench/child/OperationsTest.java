package solitairebench.bench.child;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.strategy.Solver;
import solitairebench.verify.CheckFailure;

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
        try (var operations = new Operations<>(
                recorder, List.of(List.of("a", "b"), List.of("c")), new Number[][] {{1.0, 1.0}, {1.0}})) {
            assertThat(DoubleStream.generate(operations::runNext).limit(3).toArray())
                    .containsExactly(2, 1, 2);
        }
        assertThat(calls).containsExactly("reset", "a", "b", "reset", "c", "reset", "a", "b");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5001, Double.NaN})
    void answerThatGoesWrongWhileItIsTimedFails(double late) {
        Iterator<Double> answers = List.of(0.5, late).iterator();
        var operations = new Operations<String>(input -> answers.next(), List.of(List.of("a")), new Number[][] {{0.5}});
        assertThat(operations.runNext()).isEqualTo(0.5);
        assertThatThrownBy(operations::runNext).isInstanceOf(CheckFailure.class).hasMessageContaining("instead of 0.5");
    }

    @Test
    void unknownAnswerSwitchesNoOtherCheckOff() {
        var operations =
                new Operations<String>(input -> 1, List.of(List.of("unknown", "known")), new Number[][] {{null, 2.0}});
        assertThatThrownBy(operations::runNext).hasMessageContaining("answered 1.0 instead of 2.0");
    }

    @Test
    void errorsThatCancelInASumAreCaught() {
        Iterator<Double> answers = List.of(2.0, 1.0).iterator();
        var operations = new Operations<String>(
                input -> answers.next(), List.of(List.of("a", "b")), new Number[][] {{1.0, 2.0}});
        assertThatThrownBy(operations::runNext).isInstanceOf(CheckFailure.class);
    }

    @Test
    void firstAnswerStandsInForAnUnknownOneAndSaysSo() {
        Iterator<Double> answers = List.of(7.0, 7.0, -1.0).iterator();
        var operations =
                new Operations<String>(input -> answers.next(), List.of(List.of("a")), new Number[][] {{null}});
        operations.runNext();
        assertThat(operations.allChecked()).isFalse();
        operations.rewind();
        operations.runNext();
        assertThat(operations.allChecked()).isTrue();
        assertThatThrownBy(operations::runNext).hasMessageContaining("answered -1.0 instead of 7.0");
    }
}
