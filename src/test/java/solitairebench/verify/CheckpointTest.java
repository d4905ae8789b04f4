package solitairebench.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import solitairebench.patience.Deal;
import solitairebench.patience.Patience;
import solitairebench.patience.solvers.PatienceStrategies;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

class CheckpointTest {
    private static final Deal ACES =
            Deal.ofRanks(9, 4, IntStream.generate(() -> 12).limit(36).toArray());

    /** Waits on any deal of one rank and 36 cards, and adds {@code error} on those of 13 piles, which come later. */
    private static Checkpoint finish(Semaphore gate, double error) {
        Strategy<Deal> strategy = SimpleStrategy.sequential("slow", "", deal -> Optional.empty(), () -> {
            Solver<Deal> right = PatienceStrategies.newSolver();
            return deal -> {
                if (deal.piles() == ACES.piles()
                        && PatienceOracle.pilesOf(deal).stream()
                                        .flatMap(List::stream)
                                        .distinct()
                                        .count()
                                == 1) {
                    gate.acquireUninterruptibly();
                    throw new IllegalStateException("abandoned");
                }
                return right.solve(deal) + (deal.piles() == 13 ? error : 0);
            };
        });
        var oracle = new PatienceOracle();
        Checkpoint reached = Checkpoint.START;
        try {
            while (!reached.finished()) {
                reached = new Contract<>(Patience.STANDARD, oracle, strategy, Duration.ofMinutes(5)).resume(reached);
            }
            return reached;
        } finally {
            gate.release(100);
        }
    }

    @Test
    @Tag("slow")
    void slowLargeInputIsNotedInsteadOfFailing() {
        assertThat(finish(new Semaphore(0), 0).unchecked()).anyMatch(note -> note.contains("of the cases 'dense'"));
    }

    @Test
    @Tag("slow")
    void wrongAnswerAfterItStillFails() {
        assertThatThrownBy(() -> finish(new Semaphore(0), 0.1))
                .isInstanceOf(CheckFailure.class)
                .hasMessageContaining("instead of");
    }
}
