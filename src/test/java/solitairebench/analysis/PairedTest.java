package solitairebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.Fixtures;
import solitairebench.results.CellInfo;
import solitairebench.results.Side;

/** Paired rounds, simulated on a machine whose speed changes far more than the rivals differ. */
class PairedTest {
    private final Random random = new Random(9);

    /** What a strategy's time is off by for a whole run, which real runs show to be half its scatter. */
    private double lasting(double scatter) {
        return Math.exp(0.5 * scatter * random.nextGaussian());
    }

    /** {@code heatOf} says in which heat of a round a cell runs: 0 for none, and -1 for both of two. */
    private List<Timing> simulate(int rounds, double[] times, IntBinaryOperator heatOf) {
        double[] speeds = DoubleStream.generate(() -> Math.exp(0.4 * random.nextGaussian()))
                .limit(2L * rounds)
                .toArray();
        List<CellInfo> cells = new ArrayList<>();
        for (int cell = 0; cell < times.length; cell++) {
            List<CellInfo.Fork> forks = new ArrayList<>();
            double time = times[cell] * lasting(0.03);
            for (int slot = 0; slot < speeds.length; slot++) {
                int heat = heatOf.applyAsInt(cell, slot / 2);
                if (heat == -1 || heat == 1 + slot % 2) {
                    forks.add(new CellInfo.Fork(
                            1 + slot / 2,
                            1 + slot % 2,
                            time * speeds[slot] * Math.exp(0.03 * random.nextGaussian()),
                            true));
                }
            }
            cells.add(Fixtures.cell("s" + cell, draft -> draft.forks = forks));
        }
        return Fixtures.timings(cells);
    }

    /** The last of each is a little above the mean half-width, so that a wider interval shows. */
    static Stream<Arguments> schedules() {
        return Stream.of(
                arguments("all in three rounds", 3, (IntBinaryOperator) (cell, round) -> 1, 0.1),
                arguments(
                        "one drops out",
                        8,
                        (IntBinaryOperator) (cell, round) -> cell == 2 && round >= 3 ? 0 : 1,
                        0.091),
                arguments(
                        "in heats that share the first",
                        6,
                        (IntBinaryOperator) (cell, round) -> cell == 0 ? -1 : cell,
                        0.076));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("schedules")
    void intervalsAreNarrowAndCoverTheTruth(String name, int rounds, IntBinaryOperator heatOf, double widest) {
        List<Ratio> ratios = Stream.generate(() -> simulate(rounds, new double[] {1, 2, 3}, heatOf))
                .limit(2000)
                .map(timings -> Ratio.of(timings.get(2), timings.get(1)))
                .toList();
        assertThat(ratios.stream()
                                .filter(ratio -> ratio.low() <= 1.5 && 1.5 <= ratio.high())
                                .count()
                        / 2000.0)
                .as(name)
                .isBetween(0.935, 0.975);
        assertThat(ratios.stream().mapToDouble(Ratio::halfWidth).average().orElseThrow())
                .isLessThan(widest);
    }

    @Test
    void timeOfACellThatDroppedOutAgreesWithItsRatio() {
        List<Timing> timings = simulate(8, new double[] {1, 2}, (cell, round) -> cell == 1 && round >= 3 ? 0 : 1);
        assertThat(timings.get(1).seconds() / timings.get(0).seconds())
                .isCloseTo(Ratio.of(timings.get(1), timings.get(0)).value(), within(1e-9));
    }

    /** Each cell has a scatter of its own. The last {@code parallel} of them use two threads. */
    private List<Timing> simulate(int rounds, double[] scatters, int parallel) {
        List<CellInfo> cells = new ArrayList<>();
        for (int cell = 0; cell < scatters.length; cell++) {
            double scatter = scatters[cell];
            double time = lasting(scatter);
            List<CellInfo.Fork> forks = IntStream.rangeClosed(1, rounds)
                    .mapToObj(round ->
                            new CellInfo.Fork(round, 1, time * Math.exp(scatter * random.nextGaussian()), true))
                    .toList();
            int threads = cell < scatters.length - parallel ? 1 : 2;
            cells.add(Fixtures.cell("s" + cell, draft -> {
                draft.forks = forks;
                draft.threads = threads;
            }));
        }
        return Fixtures.timings(cells);
    }

    private static double coverage(List<List<Timing>> runs, int cell, int baseline) {
        return runs.stream()
                .map(timings -> Ratio.of(timings.get(cell), timings.get(baseline)))
                .mapToInt(ratio -> ratio.isSlower() || ratio.isFaster() ? 0 : 1)
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5})
    void borrowedScatterStillCoversTheNoisierCellsAndTheParallelOne(int rounds) {
        double[] scatters = {0.03, 0.03, 0.04, 0.05, 0.05, 0.06, 0.06, 0.07, 0.15};
        List<List<Timing>> runs =
                Stream.generate(() -> simulate(rounds, scatters, 1)).limit(1000).toList();

        assertThat(IntStream.range(1, 8)
                        .mapToDouble(cell -> coverage(runs, cell, 0))
                        .average()
                        .orElseThrow())
                .isGreaterThan(0.94);
        assertThat(coverage(runs, 7, 0)).as("the noisiest on one thread").isGreaterThan(0.9);
        assertThat(coverage(runs, 8, 0)).as("the parallel one").isGreaterThan(0.9);
    }

    private double meanHalfWidth(int rounds, int cells) {
        double[] scatters = DoubleStream.generate(() -> 0.05).limit(cells).toArray();
        return Stream.generate(() -> simulate(rounds, scatters, 0))
                .limit(300)
                .mapToDouble(timings -> Ratio.of(timings.get(1), timings.get(0)).halfWidth())
                .average()
                .orElseThrow();
    }

    /** A steady and a noisy strategy against the same baseline, in three rounds on each of three workloads. */
    private List<Timing> steadyAndNoisy() {
        double[] scatters = {0.01, 0.02, 0.2};
        return Fixtures.timings(IntStream.range(0, 9)
                .mapToObj(i -> Fixtures.cell(
                        "s" + i % 3,
                        draft -> draft.times(DoubleStream.of(lasting(scatters[i % 3]))
                                                .flatMap(time -> random.doubles(3)
                                                        .map(unused -> time
                                                                * Math.exp(scatters[i % 3] * random.nextGaussian())))
                                                .toArray())
                                        .workload =
                                "w" + i / 3))
                .toList());
    }

    @Test
    void ratioBorrowsFromItsOwnKind() {
        List<List<Timing>> runs =
                Stream.generate(this::steadyAndNoisy).limit(1000).toList();
        assertThat(coverage(runs, 1, 0)).isBetween(0.935, 0.99);
        assertThat(coverage(runs, 2, 0)).isBetween(0.935, 0.99);
        // Borrowing from the noisy one would make it several times as wide.
        assertThat(runs.stream()
                        .mapToDouble(timings ->
                                Ratio.of(timings.get(1), timings.get(0)).halfWidth())
                        .average()
                        .orElseThrow())
                .as("the steady one")
                .isLessThan(0.05);
    }

    @Test
    void oldAndNewOfOneStrategyGetThePlainInterval() {
        // The logs of the ratios are 0, 0.1 and 0.2: a standard error of 0.0577 at 2 degrees, where t is 4.303.
        List<Timing> sides = Fixtures.timings(List.of(
                Fixtures.cell("s", cell -> cell.times(1, 1, 1).side = Side.OLD),
                Fixtures.cell("s", cell -> cell.times(1, Math.exp(0.1), Math.exp(0.2)).side = Side.NEW)));
        assertThat(Math.log(Ratio.of(sides.get(1), sides.get(0)).high())).isCloseTo(0.1 + 0.2484, within(1e-4));
    }

    @Test
    void otherRivalsNarrowARatioOfThreeRounds() {
        assertThat(meanHalfWidth(3, 7)).isLessThan(0.75 * meanHalfWidth(3, 2));
    }

    /** By hand: 4.303 x 0.1 x sqrt(1/3 + 1/4), and 2.262 x 0.3028 x sqrt(1/10 + 1/4). */
    @ParameterizedTest
    @CsvSource({"3, 2, 0.3286", "10, 7, 0.4052"})
    void lonePairOrTenRoundsBorrowNothing(int rounds, int cells, double halfWidth) {
        // The logs of the pair's ratios are 0, 0.1, 0.2 and so on, and the other cells scatter far more.
        List<Timing> timings = Fixtures.timings(IntStream.range(0, cells)
                .mapToObj(cell -> Fixtures.cell(
                        "s" + cell,
                        draft -> draft.times(IntStream.range(0, rounds)
                                .mapToDouble(round -> Math.exp(0.1 * round * cell * cell))
                                .toArray())))
                .toList());
        Ratio ratio = Ratio.of(timings.get(1), timings.get(0));
        assertThat(Math.log(ratio.high() / ratio.value())).isCloseTo(halfWidth, within(1e-4));
    }
}
