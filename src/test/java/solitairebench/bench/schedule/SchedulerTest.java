package solitairebench.bench.schedule;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.Fixtures;
import solitairebench.bench.child.CheckStrategy;
import solitairebench.bench.child.Entrant;
import solitairebench.bench.child.ForkOrders;
import solitairebench.bench.child.InspectJvm;
import solitairebench.bench.child.Origin;
import solitairebench.bench.child.Stop;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Contest;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.plan.JmhSettings;
import solitairebench.bench.plan.Jvm;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.plan.Preset;
import solitairebench.bench.plan.Request;
import solitairebench.bench.record.Ledger;
import solitairebench.bench.record.Measured;
import solitairebench.results.Machine;
import solitairebench.results.Side;
import solitairebench.text.Output;

/** The scheduler on a fake clock, with forks that only move that clock. */
class SchedulerTest {
    private final ByteArrayOutputStream messages = new ByteArrayOutputStream();
    private final List<Cell> cells = new ArrayList<>();
    private final Map<String, Double> operationSeconds = new HashMap<>();
    private final FakeLab lab = new FakeLab();
    private Ledger ledger;

    /** Takes each turn before it is timed, and may disturb it. */
    private Consumer<FakeFork> duringTurn = fork -> {};

    private double slowness = 1;
    private double now;
    private double suspended;

    private final class FakeFork implements Lab.Fork {
        final Cell cell;
        final int round;
        final int turns;
        final List<Double> times = new ArrayList<>();
        int steps;
        boolean running = true;
        double cpu;

        FakeFork(Cell cell, int round, int turns) {
            this.cell = cell;
            this.round = round;
            this.turns = turns;
        }

        boolean is(String id, int inRound, int turn) {
            return cell.entrant().id().equals(id) && round == inRound && times.size() == turn;
        }

        /** The cold start, and the turns. */
        boolean isTimed() {
            return running && (steps == 1 || (steps > 2 && steps <= 2 + turns));
        }

        @Override
        public void proceed() {
            assertThat(running).as("it is told to go on while it waits").isFalse();
            steps++;
            running = true;
            if (lab.alive.stream().anyMatch(FakeFork::isTimed)) {
                assertThat(lab.alive)
                        .as("forks that run while one is timed")
                        .filteredOn(fork -> fork.running)
                        .hasSize(1);
            }
        }

        @Override
        public void await() {
            if (running) {
                double start = now;
                boolean turn = steps > 2;
                if (turn) {
                    duringTurn.accept(this);
                }
                double work = slowness
                        * Math.max(
                                turn ? 0.025 : 0.25,
                                steps == 0
                                        ? 0
                                        : operationSeconds.get(cell.entrant().id()));
                now += work;
                cpu += work;
                times.addAll(turn ? List.of(now - start) : List.of());
                running = false;
            }
        }

        @Override
        public Duration cpuTime() {
            return duration(cpu);
        }

        @Override
        public Optional<Measured> finish(Set<Integer> spoiled) {
            IntStream.range(0, times.size())
                    .filter(turn -> !spoiled.contains(turn))
                    .forEach(turn -> lab.kept.add(times.get(turn)));
            var report = new ForkOrders.Report(List.of(), true, null, null);
            return Optional.of(new Measured(operationSeconds.get(cell.entrant().id()), 1, 1, null, report, List.of()));
        }

        @Override
        public void close() {
            lab.alive.remove(this);
        }
    }

    private final class FakeLab implements Lab, Clock {
        final List<FakeFork> alive = new ArrayList<>();
        final List<Double> kept = new ArrayList<>();
        final List<String> events = new ArrayList<>();

        @Override
        public Duration elapsed() {
            return duration(now);
        }

        @Override
        public Duration suspended() {
            return duration(suspended);
        }

        @Override
        public Fork start(Cell cell, Iterations iterations, int round) {
            assertThat(alive).as("a boot during a timed step").noneMatch(FakeFork::isTimed);
            var fork = new FakeFork(cell, round, iterations.count());
            alive.add(fork);
            return fork;
        }

        @Override
        public void attempt(Cell cell, Runnable step) {
            try {
                if (ledger.isLive(cell)) {
                    step.run();
                }
            } catch (Stop stop) {
                alive.removeIf(fork -> fork.cell.equals(cell));
                ledger.stop(cell, stop);
            }
        }

        @Override
        public double load() {
            assertThat(alive).isEmpty();
            return 0;
        }

        @Override
        public void findHeaps(BooleanSupplier timeLeft) {
            events.add("heaps");
            for (int cell = 0; cell < cells.size() && timeLeft.getAsBoolean(); cell++) {
                now += 0.4 * slowness;
            }
        }

        @Override
        public void show(String step) {
            events.add(step);
        }

        @Override
        public void showProvisional() {
            events.add("provisional");
        }

        @Override
        public void save() {}
    }

    private static Duration duration(double seconds) {
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }

    /** Strategies s0, s1, ... with these times, on so many workloads. */
    private void run(int workloads, double[] seconds, Duration time, String... jmhOptions) {
        var jvm = new Jvm("", Path.of("java"), List.of(), new InspectJvm.Facts("17", 17, List.of(), "G1", 1, 1));
        for (int workload = 0; workload < workloads; workload++) {
            var contest = new Contest(Fixtures.workload("w" + workload), Path.of("inputs"), List.of(), 0);
            for (int i = 0; i < seconds.length; i++) {
                operationSeconds.put("s" + i, seconds[i]);
                cells.add(
                        new Cell(contest, new Entrant("p", "s" + i, "", false, Origin.THIS_BUILD, Side.NONE), jvm, 1));
            }
        }
        var request = new Request(
                Preset.QUICK,
                List.of(),
                List.of(),
                List.of(),
                null,
                0,
                null,
                List.of(),
                List.of(),
                null,
                0,
                false,
                time,
                false,
                false,
                List.of(),
                Void.class);
        var plan = new Plan(
                request,
                new JmhSettings(List.of(jmhOptions)),
                Machine.current(),
                List.of(jvm),
                cells,
                true,
                List.of(),
                false);
        ledger = new Ledger(plan, new Output(messages, messages));
        cells.forEach(cell -> ledger.pass(
                cell,
                new CheckStrategy.Passed(
                        "", true, operationSeconds.get(cell.entrant().id()))));
        now += 20 * slowness;
        new Scheduler(plan, ledger, lab, lab).run();
        assertThat(lab.alive).isEmpty();
    }

    private void runDefault() {
        run(7, new double[] {1e-5, 1e-4, 1e-3, 0.04, 0.1}, null);
    }

    private List<Integer> forks() {
        return cells.stream().map(ledger::forks).toList();
    }

    @ParameterizedTest
    @CsvSource({"0.7, 8", "1, 4", "2, 2", "3.5, 1"})
    void slowMachineGetsFewerRoundsAndNoLongerWait(double factor, int rounds) {
        slowness = factor;
        runDefault();
        assertThat(now).isBetween(240.0, 300.0);
        assertThat(Collections.max(forks())).isBetween(rounds, rounds + 2);
        assertThat(forks()).doesNotContain(0);
    }

    @Test
    void budgetHoldsWhenTheMachineSlowsDownHalfway() {
        duringTurn = fork -> slowness = now > 150 ? 2 : 1;
        runDefault();
        assertThat(now).isLessThan(300);
    }

    @Test
    void firstTimesComeBeforeTheSecondWorkloadAndTheHeaps() {
        runDefault();
        assertThat(lab.events)
                .startsWith("round 1: p w0", "provisional", "round 1: p w1")
                .containsOnlyOnce("provisional", "heaps");
        assertThat(lab.events).containsSequence("round 1: p w6", "heaps", "round 2: p w0");
    }

    @Test
    void costlyCellSitsRoundsOutUnlessRoundsAreFixed() {
        run(1, new double[] {1e-5, 1e-4, 1e-3, 3}, null);
        assertThat(forks()).startsWith(12, 12, 12).last().isIn(2, 3, 4);
    }

    @Test
    void fixedRoundsIgnoreTheClock() {
        slowness = 50;
        run(1, new double[] {1e-5, 1e-4, 1e-3, 3}, null, "-f", "5");
        assertThat(forks()).containsOnly(5);
    }

    @Test
    void timeThatIsTooShortStillGivesARoundAndSaysSo() {
        run(2, new double[] {1e-5, 1e-4}, Duration.ofSeconds(1));
        assertThat(forks()).containsOnly(1);
        assertThat(messages.toString(UTF_8)).contains("longer than the time given");
    }

    @ParameterizedTest
    @ValueSource(strings = {"its fork crashed", "answered 2 instead of 1"})
    void lateFaultFailsTheRunAndKeepsTheOtherRows(String reason) {
        duringTurn = fork -> {
            if (fork.is("s1", 4, 7)) {
                throw Stop.failed(reason);
            }
        };
        run(2, new double[] {1e-5, 1e-4, 1e-3}, null, "-f", "5");
        assertThat(ledger.anyFailed()).isTrue();
        assertThat(forks()).containsExactly(5, 0, 5, 5, 0, 5);
        assertThat(messages.toString(UTF_8)).contains("s1 on p w0 failed: " + reason);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void turnIsDroppedIfTheRunOrItsForkWasStopped(boolean wholeRun) {
        duringTurn = fork -> {
            now += fork.is("s1", 2, 3) ? 8 : 0;
            suspended += fork.is("s1", 2, 3) && wholeRun ? 8 : 0;
        };
        run(1, new double[] {1e-5, 1e-4}, null, "-f", "3");
        assertThat(lab.kept).hasSize(3 * 2 * Pace.of(Preset.QUICK).turns() - 1).allMatch(seconds -> seconds < 1);
        assertThat(ledger.anyFailed()).isFalse();
        assertThat(messages.toString(UTF_8)).contains("Dropped 1 spoiled turn(s) of s1 on p w0 in round 2");
    }

    @Property(seed = "1", tries = 200)
    void heatsFitAndShareOneCell(
            @ForAll @IntRange(min = 1, max = 40) int count, @ForAll @IntRange(min = 2, max = 20) int mostAtOnce) {
        List<Integer> all = IntStream.range(0, count).boxed().toList();
        List<List<Integer>> heats = Scheduler.split(all, mostAtOnce);
        assertThat(heats).allSatisfy(heat -> assertThat(heat).contains(0).hasSizeLessThanOrEqualTo(mostAtOnce));
        assertThat(heats.stream().flatMap(List::stream).filter(cell -> cell != 0))
                .containsExactlyInAnyOrderElementsOf(all.subList(1, count));
    }
}
