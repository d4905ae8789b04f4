package solitairebench.layouts.studying;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongToDoubleFunction;
import org.junit.jupiter.api.Test;

class MixTest {
    /** Each input's positions follow from its seed. */
    private static Mix mix(long seed, LongToDoubleFunction size, LongToDoubleFunction share) {
        Map<Case, Double> sizes = new LinkedHashMap<>();
        new Random(seed).longs(Mix.LOOKED_AT).forEach(one -> sizes.put(new Case("w", one), size.applyAsDouble(one)));
        List<Searched> glances = sizes.keySet().stream()
                .map(input -> new Searched(input, 0, 0, 11, 11, 1, sizes.get(input)))
                .toList();
        return Mix.of(
                glances,
                10,
                input -> new Searched(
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
            Mix mix = mix(seed, one -> new Random(one).nextInt(4) == 0 ? 4e6 : 1e3, one -> 1);
            assertThat(mix.inputs().get(0).positions()).isEqualTo(4_000_000);
            assertThat(mix.inputs()).hasSizeBetween(3, 8);
            held += Math.abs(Math.log(mix.mean(Searched::positions) / 1e6)) <= 1.96 * mix.sizeError() ? 1 : 0;
        }
        assertThat(held).isBetween(180, 199);
    }

    @Test
    void fewInputsThatReachOtherSharesSaySo() {
        assertThat(mix(1, one -> 4e6, one -> 0.5).shareError()).isZero();
        assertThat(mix(1, one -> 4e6, one -> new Random(one).nextDouble()).shareError())
                .isGreaterThan(0.1);
    }
}
