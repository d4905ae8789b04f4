package solitairebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import solitairebench.results.RunInfo.ColdPoint;

class CostCurveTest {
    @Test
    void meanEndsWhereTheShortestCurveDoes() {
        List<ColdPoint> mean = CostCurve.meanOf(List.of(
                List.of(new ColdPoint(1, 1), new ColdPoint(100, 100)),
                List.of(new ColdPoint(1, 4), new ColdPoint(10, 90))));
        assertThat(mean).extracting(ColdPoint::operations).containsExactly(1L, 10L);
        assertThat(mean.get(0).seconds()).isCloseTo(2, within(1e-9));
        assertThat(mean.get(1).seconds()).isCloseTo(30, within(1e-9));
    }
}
