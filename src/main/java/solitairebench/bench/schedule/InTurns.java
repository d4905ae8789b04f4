package solitairebench.bench.schedule;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.record.Ledger;

/** Rivals are alive together and take turns, in as few {@link Heat}s as the memory allows. */
record InTurns(Plan plan, Pace pace, Ledger ledger, Clock clock, ForkLauncher launcher) implements RoundRunner {

    @Override
    public int mostRounds() {
        return pace.mostRounds();
    }

    @Override
    public Map<Cell, Double> run(List<Cell> rivals, int round) {
        List<List<Cell>> heats = split(teams(rivals), plan.mostForksAtOnce());
        if (heats.size() > 1) {
            ledger.note("The memory holds only " + plan.mostForksAtOnce()
                    + " forks at once, so not all strategies take turns with each other, which widens the intervals between them."
                    + (plan.request().against() == null ? "" : " Old and new always do."));
        }
        Map<Cell, Double> costs = new HashMap<>();
        for (int heat = 0; heat < heats.size(); heat++) {
            new Heat(ledger, clock, launcher, round, heat + 1)
                    .run(heats.get(heat), cell -> iterations(cell, rivals))
                    .forEach((cell, cost) -> costs.merge(cell, cost, Double::sum));
        }
        return costs;
    }

    /** A team's forks take equally many turns, so that each has a neighbour to be set against. */
    private Iterations iterations(Cell cell, List<Cell> rivals) {
        double own = ledger.operationSeconds(cell);
        double slowest = rivals.stream()
                .filter(rival -> rival.team().equals(cell.team()))
                .mapToDouble(ledger::operationSeconds)
                .max()
                .orElse(own);
        return plan.jmh()
                .override(
                        pace.inTurns(
                                slowest < 2 * own ? slowest : own,
                                cell.contest().info().operations()),
                        pace.alone(own));
    }

    /** The cells that must meet: old and new of one strategy and, if they fit, the same in all JVMs. */
    private List<List<Cell>> teams(List<Cell> rivals) {
        return Heat.grouped(rivals, Cell::team).stream()
                .flatMap(team -> team.size() <= plan.mostForksAtOnce()
                        ? Stream.of(team)
                        : Heat.grouped(team, Cell::jvm).stream())
                .toList();
    }

    /** Where there is room, every heat has the first team, through which the others compare. */
    static <T> List<List<T>> split(List<List<T>> teams, int mostAtOnce) {
        if (teams.stream().mapToInt(List::size).sum() <= mostAtOnce) {
            return List.of(teams.stream().flatMap(List::stream).toList());
        }
        int largest = teams.stream().mapToInt(List::size).max().orElseThrow();
        List<T> shared = teams.get(0).size() + largest <= mostAtOnce ? teams.get(0) : List.of();
        List<List<T>> others = Heat.shuffled(teams.subList(shared.isEmpty() ? 0 : 1, teams.size()));
        int toAHeat = (mostAtOnce - shared.size()) / largest;
        int count = (others.size() + toAHeat - 1) / toAHeat;
        return IntStream.range(0, count)
                .mapToObj(heat -> others.subList(heat * others.size() / count, (heat + 1) * others.size() / count))
                .map(part -> Stream.concat(shared.stream(), part.stream().flatMap(List::stream))
                        .toList())
                .toList();
    }
}
