package solitairebench.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    @Property(seed = "1", tries = 200)
    void heatsFitAndShareOneCell(
            @ForAll @IntRange(min = 1, max = 40) int count, @ForAll @IntRange(min = 2, max = 20) int mostAtOnce) {
        List<Integer> cells = IntStream.range(0, count).boxed().toList();
        List<List<Integer>> heats = Schedule.split(cells, 0, mostAtOnce);
        assertThat(heats).allSatisfy(heat -> assertThat(heat).contains(0).hasSizeLessThanOrEqualTo(mostAtOnce));
        assertThat(heats.stream().flatMap(List::stream).filter(cell -> cell != 0))
                .containsExactlyInAnyOrderElementsOf(cells.subList(1, count));
    }

    @Test
    void furtherRoundsSkipCellsThatAreFarBehindOrSlow() {
        assertThat(Schedule.contenders(List.of(1e-5, 1e-3, 0.05), seconds -> seconds))
                .containsExactly(1e-5, 1e-3);
        assertThat(Schedule.contenders(List.of(0.004, 0.1, 0.4), seconds -> seconds))
                .containsExactly(0.004, 0.1);
    }

    @Test
    void fastestKeepsItsNearestRivalHoweverFarBehind() {
        assertThat(Schedule.contenders(List.of(2.0, 1e-7, 0.1), seconds -> seconds))
                .containsExactly(1e-7, 0.1);
    }
}
