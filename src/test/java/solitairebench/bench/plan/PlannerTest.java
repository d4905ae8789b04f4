package solitairebench.bench.plan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PlannerTest {
    @Test
    void workloadsArePreparedOnlyAsManyAtOnceAsTheHeapHolds() {
        assertThat(Planner.mostAtOnce(16, 512L << 20)).isOne();
        assertThat(Planner.mostAtOnce(16, 1)).isOne();
        assertThat(Planner.mostAtOnce(2, 16L << 30)).isEqualTo(2);
    }
}
