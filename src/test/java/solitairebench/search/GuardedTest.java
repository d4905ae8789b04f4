package solitairebench.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;

class GuardedTest {
    private int searches;

    /** Gives up on "large" every time. */
    private Solver<String> guarded(boolean crowds) {
        return new Guarded<>(
                () -> input -> {
                    if (input.equals("large")) {
                        searches++;
                        throw new GaveUpException("too large");
                    }
                    return 1;
                },
                input -> {},
                crowds);
    }

    @ParameterizedTest
    @CsvSource({"true, false, 2", "true, true, 1", "false, false, 1"})
    void searchRunsAgainOnlyIfEarlierAnswersWereInItsWay(boolean crowds, boolean reset, int expected) {
        Solver<String> solver = guarded(crowds);
        solver.solve("small");
        if (reset) {
            solver.reset();
        }

        assertThatThrownBy(() -> solver.solve("large")).isInstanceOf(GaveUpException.class);
        assertThat(searches).isEqualTo(expected);
        assertThat(solver.solve("small")).isOne();
    }
}
