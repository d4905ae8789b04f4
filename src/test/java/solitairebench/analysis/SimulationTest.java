package solitairebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.Fixtures;
import solitairebench.results.Dataset;
import solitairebench.results.Sides;

/** The statistical promises, on simulated runs whose forks differ more than their iterations do. */
class SimulationTest {
    private final Random random = new Random(2005);

    @ParameterizedTest(name = "{0} forks, spreads {1} and {2}")
    @CsvSource({"3, 0.05, 0.05", "5, 0.02, 0.02", "5, 0.02, 0.10", "10, 0.15, 0.15"})
    void intervalsCoverTheTruthAbout95PercentOfTheTime(int forks, double spread, double baselineSpread) {
        int trials = 4000;
        long covered = Stream.generate(() -> Ratio.of(timing(forks, 15, spread), timing(forks, 10, baselineSpread)))
                .limit(trials)
                .filter(ratio -> ratio.low() <= 1.5 && 1.5 <= ratio.high())
                .count();
        assertThat((double) covered / trials).isBetween(0.935, 0.975);
    }

    @ParameterizedTest(name = "{0} cells")
    @ValueSource(ints = {1, 30})
    void equalRunsRarelyRaiseAnAlarm(int cells) {
        // With no threshold to hide behind, significance alone must hold the rate down.
        assertThat(alarmRate(cells, 1, 0.08, 0)).isLessThanOrEqualTo(0.05);
    }

    @ParameterizedTest(name = "{0} cells")
    @ValueSource(ints = {1, 30})
    void slowdownOfAFifthIsCaught(int cells) {
        assertThat(alarmRate(cells, 1.2, 0.02, 0.05)).isGreaterThanOrEqualTo(0.9);
    }

    @Test
    void equalCellsAreClearedHoweverManyThereAre() {
        Comparison comparison = Comparison.of(Sides.of(run(500, 1, 0.01), run(500, 1, 0.01)), 0.05);
        assertThat(comparison.with(Verdict.INCONCLUSIVE)).hasSizeLessThan(5);
    }

    @Test
    void slowdownAtTheThresholdIsClearedOnlyOnceInTwenty() {
        long cleared = Stream.generate(() -> Comparison.of(Sides.of(run(1, 1, 0.05), run(1, 1.1, 0.05)), 0.1))
                .limit(4000)
                .filter(comparison -> !comparison.fails() && comparison.doubt().isEmpty())
                .count();
        assertThat(cleared / 4000.0).isBetween(0.035, 0.06);
    }

    @Test
    void twoForksBorrowFromTheirNeighboursAndStillCover() {
        List<Ratio> ratios = Stream.generate(() -> Fixtures.dataset(IntStream.range(0, 10)
                        .mapToObj(
                                cell -> Fixtures.result("m" + cell, Fixtures.forks(random, 2, 1, 0.02 + 0.004 * cell)))
                        .toList()))
                .limit(1000)
                .map(file -> file.results().stream().map(new Timings(file)::of).toList())
                .map(timings -> Ratio.of(timings.get(9), timings.get(4)))
                .toList();
        assertThat(ratios.stream().filter(ratio -> ratio.isSlower() || ratio.isFaster()))
                .hasSizeLessThan(70);
        // Alone, two forks a side would give about 25%.
        assertThat(ratios.stream().mapToDouble(Ratio::halfWidth).average().orElseThrow())
                .isLessThan(0.14);
    }

    private double alarmRate(int cells, double slowdown, double spread, double threshold) {
        int trials = 600;
        long alarms = Stream.generate(
                        () -> Comparison.of(Sides.of(run(cells, 1, spread), run(cells, slowdown, spread)), threshold))
                .limit(trials)
                .filter(comparison -> !comparison.with(Verdict.SLOWER).isEmpty())
                .count();
        return (double) alarms / trials;
    }

    /** Only the first cell is slowed. */
    private Dataset run(int cells, double slowdown, double spread) {
        return new Dataset(
                IntStream.range(0, cells)
                        .mapToObj(cell -> Fixtures.result(
                                "m" + cell, Fixtures.forks(random, 5, cell == 0 ? slowdown : 1, spread)))
                        .toList(),
                Map.of(),
                List.of());
    }

    private Timing timing(int forks, double time, double spread) {
        return Fixtures.timing(Fixtures.result("m", Fixtures.forks(random, forks, time, spread)));
    }
}
