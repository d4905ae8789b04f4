package solitairebench.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HeapLadderTest {
    @Property(seed = "1", tries = 2000)
    void statedHeapWorksIsCloseToTheSmallestAndHoldsWhatIsRetained(
            @ForAll @IntRange(min = 0, max = 400) int retained,
            @ForAll @IntRange(min = 0, max = 4000) int discarded,
            @ForAll @IntRange(min = 4, max = 900) int besides) {
        int smallest = retained + besides;
        // A trial keeps a tenth of its heap back.
        int stated = HeapLadder.climb(
                        retained, discarded, 4096, heap -> Optional.of(heap).filter(size -> 0.9 * size >= smallest))
                .orElseThrow();
        assertThat(0.9 * stated).isGreaterThanOrEqualTo(smallest);
        assertThat(stated).isLessThanOrEqualTo((int) (1.5 * smallest + 2));
    }

    @Test
    void solverThatWouldRunInAnyHeapGetsOneAboveWhatItRetains() {
        assertThat(HeapLadder.climb(98, 0, 2048, Optional::of).orElseThrow()).isGreaterThan(98);
    }

    @Test
    void whatNeverWorksIsUnknown() {
        assertThat(HeapLadder.climb(0, 0, 2048, heap -> Optional.empty())).isEmpty();
    }

    @Test
    void rungsBeginAboveWhatIsRetainedAndEndAtTheLimit() {
        List<Integer> tried = new ArrayList<>();
        HeapLadder.climb(40, 20, 200, heap -> {
            tried.add(heap);
            return Optional.empty();
        });
        assertThat(tried).containsExactly(64, 82, 106, 136, 176);
    }
}
