package solitairebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import solitairebench.Fixtures;
import solitairebench.results.CellInfo;
import solitairebench.results.RunInfo;

class AdvisorTest {
    private static final long MIB = 1 << 20;

    private final List<CellInfo> cells = new ArrayList<>();
    private int coldStarts = 3;

    @BeforeEach
    void measure() {
        add("light", 0.01, 1e-3, 16 * MIB, 1);
        add("table", 1, 1e-4, 72 * MIB, 1);
        add("threads", 2, 5e-5, 72 * MIB, 4);
        cells.add(Fixtures.cell("picky", cell -> {
            cell.status = RunInfo.Status.DECLINED;
            cell.detail = "too wide";
        }));
    }

    /** A strategy whose total time is a straight line, measured three times with 1% between them. */
    private void add(String id, double startSeconds, double secondsEach, Long heapBytes, int threads) {
        List<Double> noise = new ArrayList<>(List.of(0.99, 1.0, 1.01));
        Collections.rotate(noise, cells.size() / 2);
        List<List<RunInfo.ColdPoint>> cold = noise.stream()
                .map(factor -> LongStream.of(1, 10, 100)
                        .mapToObj(count -> new RunInfo.ColdPoint(count, factor * (startSeconds + count * secondsEach)))
                        .toList())
                .toList();
        cells.add(Fixtures.cell(id, cell -> {
            cell.times(
                    noise.stream().mapToDouble(factor -> factor * secondsEach).toArray());
            cell.threads = threads;
            cell.heapBytes = heapBytes;
            cell.cold = cold.subList(0, coldStarts);
        }));
    }

    private Advice ask(long solves, Long memory, Integer cores, String... strategies) {
        return Advisor.advise(
                        Fixtures.run(cells),
                        new Advice.Question("p", "w", solves, memory, cores, List.of(strategies), null),
                        List.of())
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
    void unknownHeapIsNeverSaidToFit() {
        add("mystery", 0.001, 1e-6, null, 1);
        assertThat(ask(1, null, null).recommended()).isEqualTo("mystery");
        assertThat(ask(1, 1024 * MIB, null).candidates())
                .extracting(Advice.Candidate::strategy, Advice.Candidate::out)
                .contains(tuple("mystery", "its heap was not measured"));
        assertThat(ask(1, 8 * MIB, null).reason())
                .contains("heaps of mystery were not measured")
                .doesNotContain("Nothing fits");
    }

    @Test
    void namedStrategiesAreTheOnlyCandidates() {
        assertThat(ask(1, null, null, "table", "threads").candidates())
                .extracting(Advice.Candidate::strategy)
                .containsExactly("table", "threads");
    }

    @Test
    void whenNothingFitsTheNearestIsNamed() {
        assertThat(ask(1, 8 * MIB, null))
                .extracting(Advice::recommended, Advice::nearest)
                .containsExactly(null, "light");
        assertThat(ask(1, 8 * MIB, null).reason()).contains("includes the inputs");
    }

    @Test
    void closeRivalTies() {
        add("twin", 0.01003, 1e-3, 16 * MIB, 1);
        assertThat(ask(1, null, null).ties()).containsExactly("twin");
        assertThat(ask(1, null, null).undecided()).isEmpty();
    }

    @Test
    void oneColdStartIsTooLittleEvidenceAndNoTie() {
        coldStarts = 1;
        add("once", 0.15, 1e-3, 16 * MIB, 1);
        assertThat(ask(1, null, null))
                .extracting(Advice::ties, Advice::undecided)
                .containsExactly(List.of(), List.of("once"));
    }

    @Test
    void reasonStatesTheHeapAndTheThreads() {
        assertThat(ask(1_000_000, null, null).reason()).contains("72.0 MiB of heap", "4 threads");
    }
}
