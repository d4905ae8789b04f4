package solitairebench.bench.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import solitairebench.Fixtures;

class PreparedWorkloadTest {
    @Test
    void forkThatMetOnlySomeInputsIsCreditedWithTheirSizes() {
        var contest = new PreparedWorkload(Fixtures.workload("own"), "", 0, 0, 0, List.of(3.0, 0.5, 0.25, 0.25));

        assertThat(contest.work(0, 1)).isEqualTo(3);
        assertThat(contest.work(1, 3)).isEqualTo(1);
        assertThat(contest.work(3, 6)).isEqualTo(7.25);
    }
}
