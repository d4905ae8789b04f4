package solitairebench.bench.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PrefixOrderTest {
    @Property(seed = "1", tries = 300)
    void orderHoldsEveryOperationOnce(
            @ForAll @Size(max = 60) List<@IntRange(min = 0, max = 9000) Integer> difficulties) {
        assertThat(PrefixOrder.of(difficulties.stream().mapToInt(value -> value).toArray()))
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, difficulties.size()).boxed().toList());
    }

    @Test
    void everyPrefixOfSkewedInputsIsTypical() {
        var random = new Random(1);
        int[] difficulty = IntStream.generate(() -> (int) (800 * Math.exp(0.7 * random.nextGaussian())))
                .limit(1024)
                .sorted()
                .toArray();
        double mean = Arrays.stream(difficulty).average().orElseThrow();
        double total = 0;
        int count = 0;
        for (int index : PrefixOrder.of(difficulty)) {
            total += difficulty[index];
            count++;
            assertThat(total / count).as("the first %d", count).isCloseTo(mean, withinPercentage(3));
        }
    }
}
