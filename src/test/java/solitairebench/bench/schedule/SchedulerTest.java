package solitairebench.bench.schedule;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ToDoubleBiFunction;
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
import solitairebench.bench.child.ForkRequest;
import solitairebench.bench.child.InspectJvm;
import solitairebench.bench.child.Origin;
import solitairebench.bench.child.Phase;
import solitairebench.bench.child.StopException;
import solitairebench.bench.child.WarmUp;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.plan.JmhSettings;
import solitairebench.bench.plan.Jvm;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.plan.PreparedWorkload;
import solitairebench.bench.plan.Preset;
import solitairebench.bench.plan.Request;
import solitairebench.bench.record.ForkMeasurement;
import solitairebench.bench.record.Ledger;
import solitairebench.layouts.UsersFiles;
import solitairebench.results.Machine;
import solitairebench.results.Side;
import solitairebench.text.Output;

/** The scheduler on a fake clock, with forks that only move that clock. */
class SchedulerTest {
    private final ByteArrayOutputStream messages = new ByteArrayOutputStream();
    private final List<Cell> cells = new ArrayList<>();
    private final Map<String, Double> operationSeconds = new HashMap<>();
    private final FakeLab launcher = new FakeLab();
    private Ledger ledger;

    /** Takes each turn before it is timed, and may disturb it. */
    private Consumer<FakeFork> duringTurn = fork -> {};

    /** A cell's time is off by this factor in a round. */
    private ToDoubleBiFunction<Cell, Integer> scatter = (cell, round) -> 1;

    private List<Side> sides = List.of(Side.NONE);
    private boolean paired = true;
    private boolean tellsCpuTime = true;
    private long heapBytes = 1;
    private double slowness = 1;
    private double now;
    private double suspended;

    private final class FakeFork implements ForkLauncher.PairedFork {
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
            if (launcher.alive.stream().anyMatch(FakeFork::isTimed)) {
                assertThat(launcher.alive)
                        .as("forks that run while one is timed")
                        .filteredOn(fork -> fork.running)
                        .hasSize(1);
            }
        }

        @Override
        public Phase await() {
            if (running) {
                double start = now;
                boolean turn = steps > 2;
                if (turn) {
                    launcher.turns.add(cell);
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
            return steps == 0
                    ? Phase.COLD_START
                    : steps == 1 ? Phase.WARM_UP : steps < 2 + turns ? Phase.TURN : Phase.END;
        }

        @Override
        public Optional<Duration> cpuTime() {
            return Optional.of(duration(cpu)).filter(time -> tellsCpuTime);
        }

        @Override
        public Optional<ForkMeasurement> finish(Set<Integer> spoiled) {
            IntStream.range(0, times.size())
                    .filter(turn -> !spoiled.contains(turn))
                    .forEach(turn -> launcher.kept.add(times.get(turn)));
            return measured(cell, round);
        }

        @Override
        public void close() {
            launcher.alive.remove(this);
        }
    }

    private final class FakeLab implements ForkLauncher, Clock {
        final List<FakeFork> alive = new ArrayList<>();
        final List<Double> kept = new ArrayList<>();
        final List<String> events = new ArrayList<>();
        final List<Cell> turns = new ArrayList<>();

        @Override
        public Duration elapsed() {
            return duration(now);
        }

        @Override
        public Duration suspended() {
            return duration(suspended);
        }

        @Override
        public RunningFork startAlone(Cell cell, Iterations iterations, int round) {
            assertThat(alive).as("forks beside one that runs alone").isEmpty();
            var fork = new FakeFork(cell, round, 0);
            alive.add(fork);
            now += 2 * slowness;
            duringTurn.accept(fork);
            return fork;
        }

        @Override
        public PairedFork startPaired(Cell cell, Iterations iterations, int round) {
            assertThat(alive).as("a boot during a timed step").noneMatch(FakeFork::isTimed);
            var fork = new FakeFork(cell, round, iterations.count());
            alive.add(fork);
            return fork;
        }

        @Override
        public void timed(Runnable work) {
            work.run();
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

    private Optional<ForkMeasurement> measured(Cell cell, int round) {
        double seconds = operationSeconds.get(cell.entrant().id()) * scatter.applyAsDouble(cell, round);
        return Optional.of(new ForkMeasurement(
                seconds, 1, 1, new ForkRequest.ForkReport(List.of(), WarmUp.Warmth.NONE, true, null), List.of()));
    }

    private static Duration duration(double seconds) {
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }

    /** Strategies s0, s1, ... with these times, on so many workloads. */
    private void run(int workloads, double[] seconds, Duration time, String... jmhOptions) {
        var jvm = new Jvm(
                "", Path.of("java"), List.of(), new InspectJvm.JvmFacts("17", 17, List.of(), "G1", 1, heapBytes, 2));
        for (int workload = 0; workload < workloads; workload++) {
            var contest = new PreparedWorkload(Fixtures.workload("w" + workload), "inputs", 0, 0, 0, List.of());
            for (int i = 0; i < seconds.length; i++) {
                operationSeconds.put("s" + i, seconds[i]);
                for (Side side : sides) {
                    cells.add(new Cell(
                            contest,
                            new Entrant("p", "s" + i, "", false, Origin.THIS_BUILD, side),
                            jvm,
                            1,
                            false,
                            null));
                }
            }
        }
        Path against = sides.size() > 1 ? Path.of("old.jar") : null;
        var request = new Request(
                Preset.QUICK,
                List.of(),
                UsersFiles.NONE,
                List.of(),
                List.of(),
                List.of(),
                null,
                0,
                null,
                List.of(),
                List.of(),
                against,
                0,
                false,
                time,
                !paired,
                false,
                List.of(),
                null,
                Void.class);
        var plan = new Plan(
                request,
                new JmhSettings(List.of(jmhOptions)),
                Machine.current(),
                List.of(jvm),
                cells,
                paired,
                List.of(),
                false,
                Optional.empty());
        ledger = new Ledger(plan, new Output(messages, messages), () -> {});
        cells.forEach(cell -> ledger.pass(
                cell,
                new CheckStrategy.Passed(
                        "", true, false, operationSeconds.get(cell.entrant().id()))));
        now += 20 * slowness;
        new Scheduler(plan, ledger, launcher, launcher).run();
        assertThat(launcher.alive).as("forks that were never closed").isEmpty();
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
    void firstTimesComeAtOnceAndThreeRoundsBeforeTheHeaps() {
        runDefault();
        assertThat(launcher.events)
                .startsWith("round 1: p w0", "provisional", "round 1: p w1")
                .containsOnlyOnce("provisional", "heaps");
        assertThat(launcher.events).containsSequence("round 3: p w6", "heaps", "round 4: p w0");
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
                // A real fork has ended, or was killed, by the time that its fault is thrown.
                fork.running = false;
                throw StopException.failed(reason);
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
        assertThat(launcher.kept)
                .hasSize(3 * 2 * Pace.of(Preset.QUICK).turns() - 1)
                .allMatch(seconds -> seconds < 1);
        assertThat(ledger.anyFailed()).isFalse();
        assertThat(messages.toString(UTF_8)).contains("Dropped 1 spoiled turn(s) of s1 on p w0 in round 2");
    }

    @Test
    void longTurnIsKeptWhereTheSystemDoesNotTellProcessorTime() {
        tellsCpuTime = false;
        duringTurn = fork -> now += fork.is("s1", 2, 3) ? 8 : 0;
        run(1, new double[] {1e-5, 1e-4}, null, "-f", "3");
        assertThat(launcher.kept).hasSize(3 * 2 * Pace.of(Preset.QUICK).turns());
    }

    @Test
    void sequentialForksRunAloneAndOneThatWasStoppedIsDropped() {
        paired = false;
        duringTurn = fork -> suspended += fork.is("s1", 2, 0) ? 1 : 0;
        run(1, new double[] {1e-5, 1e-4}, null);
        assertThat(forks()).containsExactly(3, 2);
        assertThat(launcher.turns).isEmpty();
        assertThat(messages.toString(UTF_8)).contains("Dropped the fork of s1 on p w0 in round 2");
    }

    @Test
    void oldAndNewTakeNeighbouringTurnsInOneHeatEvenIfFewForksFit() {
        sides = List.of(Side.OLD, Side.NEW);
        heapBytes = Long.MAX_VALUE;
        run(1, new double[] {1e-5, 1e-4, 1e-3}, null, "-f", "3");
        assertThat(forks()).containsOnly(3);
        for (int turn = 0; turn < launcher.turns.size(); turn += 2) {
            assertThat(launcher.turns.get(turn + 1).team())
                    .isEqualTo(launcher.turns.get(turn).team());
            assertThat(launcher.turns.get(turn + 1)).isNotEqualTo(launcher.turns.get(turn));
        }
        assertThat(ledger.describe(cells.get(2)).forks())
                .isEqualTo(ledger.describe(cells.get(3)).forks());
        assertThat(messages.toString(UTF_8)).contains("The memory holds only 2 forks at once");
    }

    @Test
    void laterRoundsGoToTheCellThatScattersAndNotToTheOneThatDiffers() {
        sides = List.of(Side.OLD, Side.NEW);
        scatter = (cell, round) -> cell.entrant().side() == Side.OLD
                ? 1
                : cell.entrant().id().equals("s0") ? 2 + 0.01 * (round % 2) : 0.8 + 0.4 * (round % 2);
        run(1, new double[] {1e-5, 1e-4}, Duration.ofSeconds(60));
        assertThat(forks().get(2)).isEqualTo(forks().get(3)).isGreaterThan(2 * forks().get(0));
        assertThat(launcher.events).endsWith("heaps");
    }

    @Test
    void roundCountsOnlyOnceAllItsHeatsAreDone() {
        duringTurn = fork -> {
            if (fork.round == 2 && fork.cell.contest().info().name().equals("w1")) {
                throw new CancellationException();
            }
        };
        assertThatThrownBy(() -> run(2, new double[] {1e-5, 1e-4}, null)).isInstanceOf(CancellationException.class);
        assertThat(forks()).containsExactly(2, 2, 1, 1);
        assertThat(ledger).extracting("rounds").isEqualTo(1);
        assertThat(launcher.alive).isEmpty();
    }

    @Property(seed = "1", tries = 200)
    void heatsFitKeepTeamsWholeAndShareTheFirstWhereThereIsRoom(
            @ForAll @IntRange(min = 1, max = 40) int count,
            @ForAll @IntRange(min = 1, max = 2) int size,
            @ForAll @IntRange(min = 2, max = 20) int mostAtOnce) {
        List<List<Integer>> teams = IntStream.range(0, count)
                .mapToObj(team -> Collections.nCopies(size, team))
                .toList();
        List<List<Integer>> heats = InTurns.split(teams, mostAtOnce);
        assertThat(heats).allSatisfy(heat -> {
            assertThat(heat)
                    .hasSizeLessThanOrEqualTo(mostAtOnce)
                    .allMatch(team -> Collections.frequency(heat, team) == size);
            assertThat(heat.contains(0) || 2 * size > mostAtOnce).isTrue();
        });
        assertThat(heats.stream().flatMap(List::stream).filter(team -> team != 0))
                .containsExactlyInAnyOrderElementsOf(
                        teams.stream().skip(1).flatMap(List::stream).toList());
    }
}
