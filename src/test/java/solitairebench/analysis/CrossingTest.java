package solitairebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CrossingTest {
    /** At 1, 2, 4 and so on, each known to within 10%. */
    private static List<Crossing<Integer>> along(double... ratios) {
        return Crossing.along(IntStream.range(0, ratios.length)
                .mapToObj(i -> new Crossing.RatioAt<>(
                        i, Math.pow(2, i), new Ratio(ratios[i], ratios[i] / 1.1, ratios[i] * 1.1)))
                .toList());
    }

    @Test
    void liesWhereALineOnLogAxesReachesOne() {
        assertThat(along(9, 2, 0.5))
                .singleElement()
                .satisfies(crossing -> assertThat(crossing.x()).isCloseTo(Math.sqrt(8), within(1e-9)));
    }

    @Test
    void noiseAroundATieIsNone() {
        assertThat(along(1.05, 0.95, 1.05, 0.5)).isEmpty();
        assertThat(along(2, 1.05, 0.95)).isEmpty();
    }

    @Property(seed = "1", tries = 300)
    void liesBetweenNeighboursThatBracketIt(@ForAll List<@IntRange(min = 1, max = 30) Integer> tenths) {
        assertThat(along(tenths.stream().mapToDouble(tenth -> tenth / 10.0).toArray()))
                .allSatisfy(crossing -> {
                    assertThat(crossing.after().place())
                            .isEqualTo(crossing.before().place() + 1);
                    assertThat(crossing.x())
                            .isBetween(crossing.before().x(), crossing.after().x());
                });
    }
}
