package solitairebench.bench.schedule;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.record.Ledger;
import solitairebench.bench.record.Measured;

/** Forks that are alive together and take turns, so that each meets the machine as its rivals do. */
final class Heat {
    /** A fork that spends this long off the processor, beyond what its first operation took, was held up. */
    private static final double STALL_SECONDS = 1;

    /** A fork, and what its steps have shown. */
    private static final class Runner {
        final Cell cell;
        final Lab.Fork fork;
        final int turns;
        final Set<Integer> spoiled = new HashSet<>();
        boolean coldSpoiled;
        double coldSeconds;
        double busySeconds;
        int taken;

        Runner(Cell cell, Lab.Fork fork, int turns) {
            this.cell = cell;
            this.fork = fork;
            this.turns = turns;
        }
    }

    private final boolean paired;
    private final Ledger ledger;
    private final Clock clock;
    private final Lab lab;
    private final int round;
    private final int number;
    private final List<Runner> runners = new ArrayList<>();
    private final Duration suspendedBefore;

    Heat(boolean paired, Ledger ledger, Clock clock, Lab lab, int round, int number) {
        this.paired = paired;
        this.ledger = ledger;
        this.clock = clock;
        this.lab = lab;
        this.round = round;
        this.number = number;
        this.suspendedBefore = clock.suspended();
    }

    /** Returns the seconds that each cell cost. */
    Map<Cell, Double> run(List<Cell> cells, Function<Cell, Iterations> iterations) {
        double start = awakeSeconds();
        try {
            shuffled(cells).forEach(cell -> lab.attempt(cell, () -> enter(cell, iterations.apply(cell))));
            if (paired) {
                forEachLive(runner -> runner.fork.await());
                takeTurns();
                forEachLive(runner -> runner.fork.proceed());
            }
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
        var runner = new Runner(cell, lab.start(cell, iterations, round), iterations.count());
        runners.add(runner);
        if (paired) {
            runner.fork.await();
            forEachLive(other -> other.fork.await());
            Duration suspended = clock.suspended();
            runner.coldSeconds = step(runner);
            runner.coldSpoiled = !clock.suspended().equals(suspended);
            runner.fork.proceed();
        }
    }

    /** Each lap has a new order. A fork with fewer turns than there are laps has them spread evenly. */
    private void takeTurns() {
        int laps = runners.stream().mapToInt(runner -> runner.turns).max().orElse(0);
        for (int lap = 1; lap <= laps; lap++) {
            for (Runner runner : shuffled(runners)) {
                if (runner.taken < Math.round((double) lap * runner.turns / laps)) {
                    lab.attempt(runner.cell, () -> takeTurn(runner));
                }
            }
        }
    }

    private void takeTurn(Runner runner) {
        Duration suspended = clock.suspended();
        Duration cpu = runner.fork.cpuTime();
        double seconds = step(runner);
        double idle = seconds - Scheduler.seconds(runner.fork.cpuTime().minus(cpu));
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
        Map<Cell, Measured> results = new HashMap<>();
        forEachLive(runner -> {
            Optional<Measured> measured = runner.fork.finish(runner.spoiled);
            // A fork that runs alone is one long turn.
            boolean lost = !paired && !clock.suspended().equals(suspendedBefore);
            measured.filter(fork -> !lost)
                    .ifPresent(fork -> results.put(runner.cell, runner.coldSpoiled ? fork.withoutCold() : fork));
            int dropped = lost ? runner.turns : runner.spoiled.size() + (runner.coldSpoiled ? 1 : 0);
            if (dropped > 0) {
                ledger.note("Dropped " + dropped + " spoiled turn(s) of " + runner.cell.title() + " in round " + round
                        + ": it was held up.");
            }
        });
        ledger.addHeat(round, number, results);
    }

    private double awakeSeconds() {
        return Scheduler.seconds(clock.awake());
    }

    private void forEachLive(Consumer<Runner> step) {
        runners.forEach(runner -> lab.attempt(runner.cell, () -> step.accept(runner)));
    }

    static <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy);
        return copy;
    }
}
