package solitairebench.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class AnswersTest {
    @Property(seed = "1", tries = 300)
    void doublesAgreeToTheirLastDigitsAtAnySize(@ForAll @IntRange(min = -300, max = 300) int exponent) {
        double value = 4 * Math.pow(10, exponent);

        assertThat(Answers.agree(Math.nextUp(value), value)).isTrue();
        assertThat(Answers.agree(value * (1 + 1e-10), value)).isFalse();
    }

    @Property(seed = "1", tries = 300)
    void wholeNumbersMustBeEqualWhateverTheirTypes(@ForAll long value) {
        assertThat(Answers.agree(BigInteger.valueOf(value), (Number) value)).isTrue();
        assertThat(Answers.agree((Number) (value ^ 1), (Number) value)).isFalse();
    }

    @Test
    void doubleThatLostDigitsIsWrongAndWhatIsNotFiniteEqualsItself() {
        assertThat(Answers.agree((Number) 0x1p53, (Number) ((1L << 53) + 1))).isFalse();
        assertThat(Answers.agree(Double.NaN, Double.NaN)).isTrue();
        assertThat(Answers.agree(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY))
                .isTrue();
        assertThat(Answers.agree(Double.MAX_VALUE, Double.POSITIVE_INFINITY)).isFalse();
        assertThat(Answers.agree((Number) Double.NaN, (Number) 0L)).isFalse();
    }
}
