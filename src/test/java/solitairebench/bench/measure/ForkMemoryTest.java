package solitairebench.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import solitairebench.bench.child.InspectJvm;
import solitairebench.bench.plan.Jvm;

class ForkMemoryTest {
    private static final long SMALL_HEAP = 64L << 20;
    private static final double MUCH_GARBAGE = 200e6;

    private static Jvm jvm(long heapBytes, String... flags) {
        return new Jvm("", Path.of("java"), List.of(), new InspectJvm.Facts("17", 17, List.of(flags), "G1", heapBytes));
    }

    @Test
    void onlyASolverThatMakesGarbageGetsItsHeapTouched() {
        assertThat(ForkMemory.flagsFor(jvm(SMALL_HEAP), MUCH_GARBAGE)).containsExactly("-XX:+AlwaysPreTouch");
        assertThat(ForkMemory.flagsFor(jvm(SMALL_HEAP), 1000)).isEmpty();
    }

    @Test
    void usersOwnChoiceStands() {
        assertThat(ForkMemory.flagsFor(jvm(SMALL_HEAP, "-XX:-AlwaysPreTouch"), MUCH_GARBAGE))
                .isEmpty();
    }

    @Test
    void heapThatWouldCrowdOutARivalIsLeftUntouched() {
        assertThat(ForkMemory.flagsFor(jvm(1L << 50), MUCH_GARBAGE)).isEmpty();
    }
}
