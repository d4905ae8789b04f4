package solitairebench.bench.schedule;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import solitairebench.bench.child.Phase;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.record.ForkMeasurement;
import solitairebench.bench.record.Ledger;
import solitairebench.results.RunInfo;

/** Forks that are alive together and take turns, so that each meets the machine as its rivals do. */
final class Heat {
    /** A fork that spends this long off the processor, beyond what its first operation took, was held up. */
    private static final double STALL_SECONDS = 1;

    /** A fork, and what its steps have shown. */
    private static final class Runner {
        final Cell cell;
        final ForkLauncher.PairedFork fork;
        final int turns;
        final Set<Integer> spoiled = new HashSet<>();
        boolean coldSpoiled;
        double coldSeconds;
        double busySeconds;
        int taken;

        Runner(Cell cell, ForkLauncher.PairedFork fork, int turns) {
            this.cell = cell;
            this.fork = fork;
            this.turns = turns;
        }
    }

    private final Ledger ledger;
    private final Clock clock;
    private final ForkLauncher launcher;
    private final int round;
    private final int number;
    private final List<Runner> runners = new ArrayList<>();

    Heat(Ledger ledger, Clock clock, ForkLauncher launcher, int round, int number) {

        this.ledger = ledger;
        this.clock = clock;
        this.launcher = launcher;
        this.round = round;
        this.number = number;
    }

    /** Returns the seconds that each cell cost. */
    Map<Cell, Double> run(List<Cell> cells, Function<Cell, Iterations> iterations) {
        double start = awakeSeconds();
        try {
            shuffled(cells).forEach(cell -> ledger.attempt(cell, () -> enter(cell, iterations.apply(cell))));
            forEachLive(runner -> runner.fork.await());
            launcher.timed(this::takeTurns);
            // No fork may shut down in another's turn, so only now do they all go on to their end.
            forEachLive(runner -> runner.fork.proceed());
            finish();
        } finally {
            runners.forEach(runner -> runner.fork.close());
        }
        double busy = runners.stream().mapToDouble(runner -> runner.busySeconds).sum();
        double shared = (awakeSeconds() - start - busy) / cells.size();
        return runners.stream().collect(Collectors.toMap(runner -> runner.cell, runner -> runner.busySeconds + shared));
    }

    /** A JVM boots while the one before it warms up. Its cold start is timed, and so has the machine to itself. */
    private void enter(Cell cell, Iterations iterations) {
        var runner = new Runner(cell, launcher.startPaired(cell, iterations, round), iterations.count());
        runners.add(runner);
        if (runner.fork.await() == Phase.COLD_START) {
            forEachLive(other -> other.fork.await());
            Duration suspended = clock.suspended();
            runner.coldSeconds = step(runner);
            runner.coldSpoiled = !clock.suspended().equals(suspended);
            runner.fork.proceed();
        }
    }

    /** Each lap has a new order, in which the builds or JVMs of one strategy follow each other. A fork with fewer turns than there are laps has them spread evenly. */
    private void takeTurns() {
        int laps = runners.stream().mapToInt(runner -> runner.turns).max().orElse(0);
        List<List<Runner>> teams = grouped(runners, runner -> runner.cell.team());
        for (int lap = 1; lap <= laps; lap++) {
            for (Runner runner : shuffled(teams).stream()
                    .flatMap(team -> shuffled(team).stream())
                    .toList()) {
                if (runner.taken < Math.round((double) lap * runner.turns / laps)) {
                    ledger.attempt(runner.cell, () -> takeTurn(runner));
                }
            }
        }
    }

    private void takeTurn(Runner runner) {
        Duration suspended = clock.suspended();
        Optional<Duration> before = runner.fork.cpuTime();
        double seconds = step(runner);
        // Where the system does not tell a fork's processor time, a long turn may have been all work.
        double idle = before.flatMap(
                        cpu -> runner.fork.cpuTime().map(after -> seconds - Scheduler.seconds(after.minus(cpu))))
                .orElse(0.0);
        if (!clock.suspended().equals(suspended) || idle > STALL_SECONDS + 2 * runner.coldSeconds) {
            runner.spoiled.add(runner.taken);
        }
        runner.taken++;
    }

    private double step(Runner runner) {
        double start = awakeSeconds();
        runner.fork.proceed();
        runner.fork.await();
        double seconds = awakeSeconds() - start;
        runner.busySeconds += seconds;
        return seconds;
    }

    private void finish() {
        Map<Cell, ForkMeasurement> results = new HashMap<>();
        forEachLive(runner -> {
            Optional<ForkMeasurement> measured = runner.fork.finish(runner.spoiled);
            measured.ifPresent(fork -> results.put(runner.cell, runner.coldSpoiled ? fork.withoutCold() : fork));
            int dropped = runner.spoiled.size() + (runner.coldSpoiled ? 1 : 0);
            if (dropped > 0) {
                ledger.note(RunInfo.DROPPED + dropped + " spoiled turn(s) of " + runner.cell.title() + " in round "
                        + round + ": it was held up.");
            }
        });
        ledger.addHeat(round, number, results);
    }

    private double awakeSeconds() {
        return Scheduler.seconds(clock.awake());
    }

    private void forEachLive(Consumer<Runner> step) {
        runners.forEach(runner -> ledger.attempt(runner.cell, () -> step.accept(runner)));
    }

    static <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy);
        return copy;
    }

    static <T> List<List<T>> grouped(List<T> items, Function<T, Object> key) {
        return List.copyOf(items.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values());
    }
}
