package solitairebench.patience;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.RoundingMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProbabilitiesTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0.000000",
        "1, 1.000000",
        "0.0078125, 0.007812",
        "0.0234375, 0.023438",
        "0.007812500000005, 0.007812",
        "0.023437499999995, 0.023438",
        "0.00781250001, 0.007813",
        "0.9999996, 1.000000"
    })
    void roundsHalfToEven(double probability, String text) {
        assertThat(Probabilities.format(probability)).isEqualTo(text);
    }

    @Property(seed = "1")
    void matchesExactRounding(@ForAll @IntRange(min = 0, max = 100_000_000) int hundredMillionths) {
        BigDecimal exact = BigDecimal.valueOf(hundredMillionths, 8);
        assertThat(Probabilities.format(exact.doubleValue()))
                .isEqualTo(exact.setScale(6, RoundingMode.HALF_EVEN).toPlainString());
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, -0.1, 1.1, Double.POSITIVE_INFINITY})
    void refusesWhatIsNoProbability(double value) {
        assertThatThrownBy(() -> Probabilities.format(value)).hasMessageContaining("not a probability");
    }
}
