package solitairebench.patience;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DealTest {
    @Property(seed = "1", tries = 300)
    void textReadsBack(
            @ForAll @IntRange(min = 1, max = 16) int piles,
            @ForAll @IntRange(min = 1, max = 15) int depth,
            @ForAll long seed) {
        Deal deal = PatienceWorkloads.shuffled(new Random(seed), piles, depth, 13);
        assertThat(Deal.parse(deal.toString())).isEqualTo(deal);
    }

    @ParameterizedTest
    @CsvSource({"AS KS / AC, piles of 2 and 1 cards", "AS XS, unknown card 'XS'", "'', 1 to 16 piles"})
    void parseNamesTheCause(String text, String cause) {
        assertThatThrownBy(() -> Deal.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void ranksMustFillTheShape() {
        assertThatThrownBy(() -> Deal.ofRanks(2, 2, 0, 1, 2)).hasMessage("3 cards do not make 2 piles of 2");
        assertThatThrownBy(() -> Deal.ofRanks(1, 1, 13)).hasMessage("a rank is 0 to 12, not 13");
    }
}
