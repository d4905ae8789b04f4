package solitairebench.layouts.studying;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongToDoubleFunction;
import org.junit.jupiter.api.Test;

class InputSampleTest {
    /** Each input's positions follow from its seed. */
    private static InputSample sample(long seed, LongToDoubleFunction size, LongToDoubleFunction share) {
        Map<SeededInput, Double> sizes = new LinkedHashMap<>();
        new Random(seed)
                .longs(InputSample.LOOKED_AT)
                .forEach(one -> sizes.put(new SeededInput("w", one), size.applyAsDouble(one)));
        List<SearchResult> previews = sizes.keySet().stream()
                .map(input -> new SearchResult(input, 0, 0, 11, 11, 1, sizes.get(input)))
                .toList();
        return InputSample.of(
                previews,
                10,
                input -> new SearchResult(
                        input,
                        0,
                        0,
                        (int) (sizes.get(input) * share.applyAsDouble(input.seed())),
                        sizes.get(input).longValue(),
                        0,
                        sizes.get(input)));
    }

    @Test
    void largeQuarterIsTimedAndCountsAsAQuarter() {
        int held = 0;
        for (int seed = 0; seed < 200; seed++) {
            InputSample sample = sample(seed, one -> new Random(one).nextInt(4) == 0 ? 4e6 : 1e3, one -> 1);
            assertThat(sample.inputs().get(0).positions()).isEqualTo(4_000_000);
            assertThat(sample.inputs()).hasSizeBetween(3, 8);
            held += Math.abs(Math.log(sample.mean(SearchResult::positions) / 1e6)) <= 1.96 * sample.sizeError() ? 1 : 0;
        }
        assertThat(held).isBetween(180, 199);
    }

    @Test
    void fewInputsThatReachOtherSharesSaySo() {
        assertThat(sample(1, one -> 4e6, one -> 0.5).shareError()).isZero();
        assertThat(sample(1, one -> 4e6, one -> new Random(one).nextDouble()).shareError())
                .isGreaterThan(0.1);
    }
}
