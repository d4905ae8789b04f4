package solitairebench.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HeapLadderTest {
    @Property(seed = "1", tries = 2000)
    void statedHeapWorksAndIsCloseToTheSmallest(
            @ForAll @IntRange(min = 3, max = 1500) int smallest, @ForAll @IntRange(min = 0, max = 400) int guess) {
        List<Integer> tried = new ArrayList<>();
        int stated = HeapLadder.find(guess, 2048, heap -> tried.add(heap) && heap >= smallest)
                .orElseThrow();
        assertThat(stated).isBetween(smallest, (int) (1.5 * smallest + 2)).isIn(tried);
        assertThat(tried).hasSizeLessThan(16);
    }

    @Test
    void heapThatFailsAboveOneThatWorksIsNotStated() {
        assertThat(HeapLadder.find(14, 2048, heap -> heap >= 20 && heap != 22).orElseThrow())
                .isGreaterThan(22);
    }

    @Test
    void whatNeverWorksIsUnknown() {
        assertThat(HeapLadder.find(0, 2048, heap -> false)).isEmpty();
    }
}
