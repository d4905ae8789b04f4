package solitairebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LowerEnvelopeTest {
    @Test
    void rivalThatWinsOnlyBetweenTwoPointsHasItsRange() {
        List<LowerEnvelope.Range> ranges = LowerEnvelope.of(List.of(
                new LowerEnvelope.Times(1, Map.of("map", 1.0, "array", 2.0, "table", 16.0)),
                new LowerEnvelope.Times(16, Map.of("map", 16.0, "array", 2.0, "table", 1.0))));

        assertThat(ranges).extracting(LowerEnvelope.Range::winner).containsExactly("map", "array", "table");
        assertThat(ranges.get(1).from()).isCloseTo(2, within(1e-9));
        assertThat(ranges.get(1).to()).isCloseTo(8, within(1e-9));
    }

    @Test
    void winnerThatIsMissingAtTheNextPointEndsHalfWay() {
        assertThat(LowerEnvelope.of(List.of(
                        new LowerEnvelope.Times(1, Map.of("map", 1.0, "table", 16.0)),
                        new LowerEnvelope.Times(16, Map.of("table", 1.0)))))
                .containsExactly(new LowerEnvelope.Range(1, 4, "map"), new LowerEnvelope.Range(4, 16, "table"));
    }
}
