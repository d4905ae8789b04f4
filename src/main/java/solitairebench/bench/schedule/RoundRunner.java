package solitairebench.bench.schedule;

import java.util.List;
import java.util.Map;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.record.Ledger;

/** How the rivals of a round share the machine. */
interface RoundRunner {
    /** The most rounds that the preset gives. */
    int mostRounds();

    /** Gives each of these cells, which come fastest first, a fork. Returns the seconds that each cost. */
    Map<Cell, Double> run(List<Cell> rivals, int round);

    static RoundRunner of(Plan plan, Ledger ledger, Clock clock, ForkLauncher launcher) {
        Pace pace = Pace.of(plan.request().preset());
        return plan.paired()
                ? new InTurns(plan, pace, ledger, clock, launcher)
                : new OneByOne(plan, pace, ledger, clock, launcher);
    }
}
