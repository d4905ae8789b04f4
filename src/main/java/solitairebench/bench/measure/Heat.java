package solitairebench.bench.measure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Effort;
import solitairebench.bench.record.Measured;

/** Forks that are alive together and take turns, so that each meets the machine as its rivals do. */
final class Heat {
    /** With so many rivals, more turns for the fastest narrow the ratios more than the same time in rounds would. */
    private static final int MANY_RIVALS = 4;

    private final Session session;
    private final int round;
    private final int number;
    private final List<JmhFork> forks = new ArrayList<>();

    Heat(Session session, int round, int number) {
        this.session = session;
        this.round = round;
        this.number = number;
    }

    void run(List<Cell> cells) {
        try {
            if (session.plan().paired()) {
                warmUp(cells);
                takeTurns();
                forEachLive(JmhFork::grant);
            } else {
                cells.forEach(cell -> session.attempt(cell, () -> start(cell)));
            }
            Map<Cell, Measured> results = new HashMap<>();
            forEachLive(fork -> results.put(fork.cell(), fork.finish(round, number)));
            session.ledger().addHeat(results);
        } finally {
            Children.killAll();
            forks.forEach(JmhFork::close);
        }
    }

    /** One JVM boots while the one before it warms up. Nothing is timed yet. */
    private void warmUp(List<Cell> cells) {
        for (Cell cell : Session.shuffled(cells)) {
            session.attempt(cell, () -> start(cell).connect());
            awaitAllButLast();
            session.attempt(cell, () -> forks.get(forks.size() - 1).grant());
        }
        forEachLive(JmhFork::await);
    }

    private void awaitAllButLast() {
        forks.stream().limit(Math.max(0, forks.size() - 1)).forEach(fork -> attempt(fork, JmhFork::await));
    }

    private JmhFork start(Cell cell) {
        List<Cell> rivals = session.live(cell.contest());
        boolean inEveryRatio = rivals.size() >= MANY_RIVALS
                && !session.plan().hasVariants()
                && cell.equals(session.quickestWhenCold(rivals));
        Effort effort = cell.contest().effort();
        var fork = new JmhFork(session, cell, inEveryRatio ? effort.withTwiceTheTurns() : effort, round);
        forks.add(fork);
        return fork;
    }

    /** Each lap has a new order. A fork with fewer turns than there are laps has them spread evenly. */
    private void takeTurns() {
        int laps = forks.stream().mapToInt(JmhFork::turns).max().orElse(0);
        for (int lap = 0; lap < laps; lap++) {
            for (JmhFork fork : Session.shuffled(forks)) {
                if (turnsBy(lap + 1, laps, fork) > turnsBy(lap, laps, fork)) {
                    attempt(fork, JmhFork::takeTurn);
                }
            }
        }
    }

    private static long turnsBy(int lap, int laps, JmhFork fork) {
        return Math.round((double) lap * fork.turns() / laps);
    }

    private void forEachLive(Consumer<JmhFork> step) {
        forks.forEach(fork -> attempt(fork, step));
    }

    private void attempt(JmhFork fork, Consumer<JmhFork> step) {
        session.attempt(fork.cell(), () -> step.accept(fork));
    }
}
