package solitairebench.bench.schedule;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.record.ForkMeasurement;
import solitairebench.bench.record.Ledger;
import solitairebench.results.RunInfo;

/** Forks run one after another, in a new order each round, with long iterations. */
record OneByOne(Plan plan, Pace pace, Ledger ledger, Clock clock, ForkLauncher launcher) implements RoundRunner {
    @Override
    public int mostRounds() {
        return pace.forksAlone();
    }

    @Override
    public Map<Cell, Double> run(List<Cell> rivals, int round) {
        Map<Cell, Double> costs = new HashMap<>();
        for (Cell cell : Heat.shuffled(rivals)) {
            Duration start = clock.awake();
            ledger.attempt(cell, () -> launcher.timed(() -> runAlone(cell, round, costs.size() + 1)));
            costs.put(cell, Scheduler.seconds(clock.awake().minus(start)));
        }
        return costs;
    }

    private void runAlone(Cell cell, int round, int heat) {
        Duration suspended = clock.suspended();
        Iterations alone = pace.alone(ledger.operationSeconds(cell));
        try (ForkLauncher.RunningFork fork =
                launcher.startAlone(cell, plan.jmh().override(alone, alone), round)) {
            ForkMeasurement measured = fork.finish(Set.of()).orElseThrow();
            if (clock.suspended().equals(suspended)) {
                ledger.addHeat(round, heat, Map.of(cell, measured));
            } else {
                ledger.note(
                        RunInfo.DROPPED + "the fork of " + cell.title() + " in round " + round + ": it was held up.");
            }
        }
    }
}
