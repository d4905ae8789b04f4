package solitairebench.patience.tuned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.patience.Deal;
import solitairebench.patience.PatienceWorkloads;
import solitairebench.patience.solvers.BottomUp;

class RowsTest {
    private final Rows rows = new Rows();

    /** One solver throughout, so that what an earlier deal left in the table would show. */
    @ParameterizedTest(name = "{0}x{1}")
    @CsvSource({"1, 2", "2, 15", "3, 8", "4, 15", "6, 4", "7, 2", "9, 4", "12, 2", "16, 1"})
    void agreesWithBottomUpAtAnyNumberOfRanks(int piles, int depth) {
        var random = new Random(piles);
        var bottomUp = new BottomUp().newSolver(1);
        for (int ranks : new int[] {3, 1, 13, 2, 6, 4}) {
            List<Integer> cards = new ArrayList<>();
            random.ints(piles * depth / 2, 0, ranks).forEach(rank -> cards.addAll(List.of(rank, rank)));
            Collections.shuffle(cards, random);
            Deal deal = Deal.ofRanks(
                    piles, depth, cards.stream().mapToInt(rank -> rank).toArray());
            assertThat(rows.solve(deal)).as("%s", deal).isCloseTo(bottomUp.solve(deal), within(1e-12));
        }
    }

    @Test
    void reusesItsMemoryFromDealToDeal() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        var random = new Random(1);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int deal = 0; deal < 300; deal++) {
            rows.solve(PatienceWorkloads.shuffled(random, 9, 4, 9));
        }
        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 300).isLessThan(50_000);
    }

    @ParameterizedTest
    @CsvSource({"1, true", "3, true", "6, true", "9, false", "13, false"})
    void suitsDealsWithMoreThanFourCardsToARank(int ranks, boolean suits) {
        assertThat(Rows.suits(PatienceWorkloads.shuffled(new Random(1), 9, 4, ranks)))
                .isEqualTo(suits);
    }
}
