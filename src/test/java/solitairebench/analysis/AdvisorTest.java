package solitairebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import solitairebench.Fixtures;
import solitairebench.results.Machine;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;

class AdvisorTest {
    private static final long MIB = 1 << 20;

    private final List<RunInfo.CellInfo> cells = new ArrayList<>();
    private final List<Result> results = new ArrayList<>();

    @BeforeEach
    void measure() {
        add("light", 0.01, 1e-3, 4, 1);
        add("table", 1, 1e-4, 40, 1);
        add("threads", 2, 5e-5, 40, 4);
        cells.add(
                new RunInfo.CellInfo("p", "w", "picky", 1, RunInfo.Status.DECLINED, "too wide", 0, null, 0, List.of()));
    }

    /** A strategy whose total time is a straight line, measured three times with 1% between them. */
    private void add(String id, double startSeconds, double secondsEach, long mebibytes, int threads) {
        List<Double> noise = List.of(0.99, 1.0, 1.01);
        List<List<RunInfo.ColdPoint>> cold = noise.stream()
                .map(factor -> LongStream.of(1, 10, 100)
                        .mapToObj(count -> new RunInfo.ColdPoint(count, factor * (startSeconds + count * secondsEach)))
                        .toList())
                .toList();
        cells.add(new RunInfo.CellInfo(
                "p", "w", id, threads, RunInfo.Status.MEASURED, "", 1, mebibytes * MIB, 24 * MIB, cold));
        results.add(Fixtures.result(
                "a.B.m",
                Map.of("strategy", id, "workload", "w"),
                noise.stream()
                        .map(factor -> List.of(factor * secondsEach * 1e6))
                        .toList()));
    }

    private Advice ask(long solves, Long memory, Integer cores) {
        var workload = new RunInfo.WorkloadInfo("p", "a.B.m", "w", "", "deal", 1, 1, "", null, false, Map.of());
        var run = new RunInfo(
                1, "", "", "quick", true, 3, 0, List.of(), Machine.current(List.of(), ""), List.of(workload), cells);
        return Advisor.advise(run, results, new Advice.Question("p", "w", solves, memory, cores))
                .orElseThrow();
    }

    @Test
    void countDecidesBetweenStartAndPace() {
        assertThat(ask(1, null, null))
                .extracting(Advice::recommended, Advice::runnerUp, Advice::extrapolated)
                .containsExactly("light", "table", false);
        assertThat(ask(1_000_000, null, null))
                .extracting(Advice::recommended, Advice::runnerUp, Advice::extrapolated)
                .containsExactly("threads", "table", true);
    }

    @Test
    void crossoversAreWhereTheLinesMeet() {
        Advice advice = ask(5000, null, null);
        assertThat(advice.recommended()).isEqualTo("table");
        assertThat(advice.changes()).extracting(Advice.Crossover::strategy).containsExactly("light", "threads");
        assertThat(advice.changes().get(0).solves()).isBetween(1099L, 1101L);
        assertThat(advice.changes().get(1).solves()).isBetween(19_999L, 20_001L);
    }

    @Test
    void limitsRuleStrategiesOutWithReasons() {
        assertThat(ask(1_000_000, null, 2).recommended()).isEqualTo("table");
        assertThat(ask(1_000_000, 64 * MIB, 2).candidates())
                .extracting(Advice.Candidate::strategy, Advice.Candidate::out)
                .containsExactly(
                        tuple("light", null),
                        tuple("threads", "needs 72.0 MiB of heap; measured with 4 threads"),
                        tuple("table", "needs 72.0 MiB of heap"),
                        tuple("picky", "declined: too wide"));
    }

    @Test
    void garbageCountsUpToTheRetainedBytes() {
        assertThat(ask(1, null, null).candidates())
                .extracting(Advice.Candidate::strategy, Advice.Candidate::heapBytes)
                .contains(tuple("light", (4 + 4 + 8) * MIB), tuple("table", (40 + 24 + 8) * MIB));
    }

    @Test
    void whenNothingFitsTheNearestIsNamed() {
        assertThat(ask(1, 8 * MIB, null))
                .extracting(Advice::recommended, Advice::nearest)
                .containsExactly(null, "light");
    }

    @Test
    void closeRivalTies() {
        add("twin", 0.01003, 1e-3, 4, 1);
        assertThat(ask(1, null, null).ties()).containsExactly("twin");
    }
}
