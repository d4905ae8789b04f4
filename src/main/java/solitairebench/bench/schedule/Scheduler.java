package solitairebench.bench.schedule;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Contest;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.record.Ledger;

/**
 * Spends a run's time. A round gives each of its cells a new fork, and a workload's forks take turns in a
 * {@link Heat}. Rounds end by the clock, never by significance, which would inflate false alarms.
 */
public final class Scheduler {
    /** Every cell runs in so many rounds, time permitting, before any sits one out. */
    private static final int ROUNDS_FOR_ALL = 2;

    /** After those, a cell may take so many times the usual cell's share of the time. */
    private static final double LARGEST_SHARE = 1.5;

    /** And a workload of the scale study runs in one round of so many. */
    private static final int SCALE_STRIDE = 3;

    /** Writing the report takes about as long as so many forks, and so many more for each cell. */
    private static final double REPORT_FORKS = 2;

    private static final double REPORT_FORKS_PER_CELL = 0.15;

    private final Plan plan;
    private final Ledger ledger;
    private final Clock clock;
    private final Lab lab;
    private final Pace pace;

    /** The seconds that each cell's latest fork took. */
    private final Map<Cell, Double> costs = new HashMap<>();

    public Scheduler(Plan plan, Ledger ledger, Clock clock, Lab lab) {
        this.plan = plan;
        this.ledger = ledger;
        this.clock = clock;
        this.lab = lab;
        this.pace = Pace.of(plan.request().preset());
    }

    public void run() {
        // Old against new has no neighbours to borrow an interval from, so it needs two rounds of its own.
        int fewest = plan.jmh().forks().orElse(plan.hasVariants() ? Math.min(2, mostRounds()) : 1);
        boolean any = true;
        for (int round = 1; any && round <= mostRounds(); round++) {
            any = runRound(round, round <= fewest);
            if (round == 1) {
                lab.findHeaps(() -> plan.jmh().forks().isPresent() || secondsLeft() > 0);
            }
            lab.save();
        }
        if (!clock.suspended().isZero()) {
            ledger.note("The run was stopped for " + Math.round(seconds(clock.suspended()))
                    + " s. Whatever was being timed then is dropped.");
        }
        if (plan.jmh().forks().isEmpty() && seconds(clock.elapsed()) > budget()) {
            ledger.note("The checks and the fewest rounds took longer than the time given.");
        }
    }

    private int mostRounds() {
        int byPreset = plan.paired() ? pace.mostRounds() : pace.forksAlone();
        return plan.jmh().forks().orElse(plan.request().time() == null ? byPreset : Integer.MAX_VALUE);
    }

    private double budget() {
        return seconds(Objects.requireNonNullElse(plan.request().time(), pace.budget()));
    }

    /** Counted in forks, the time kept for the report grows on a slow machine. */
    private double secondsLeft() {
        return budget()
                - seconds(clock.elapsed())
                - usualCost() * (REPORT_FORKS + REPORT_FORKS_PER_CELL * costs.size());
    }

    private double usualCost() {
        return costs.values().stream()
                .sorted()
                .skip(costs.size() / 2)
                .findFirst()
                .orElse(0.0);
    }

    /** Returns whether there was time for any of it. */
    private boolean runRound(int round, boolean whateverTheClock) {
        boolean any = false;
        for (Contest contest : plan.contests()) {
            List<Cell> cells = takers(contest, round);
            double cost = cells.stream().mapToDouble(this::cost).sum();
            if (cells.isEmpty() || (!whateverTheClock && cost > secondsLeft())) {
                continue;
            }
            lab.show("round " + round + ": " + contest.info().title());
            boolean first = costs.isEmpty();
            List<List<Cell>> heats = plan.paired()
                    ? split(cells, plan.mostForksAtOnce())
                    : Heat.shuffled(cells).stream().map(List::of).toList();
            ledger.addLoad(lab.load());
            for (int heat = 0; heat < heats.size(); heat++) {
                costs.putAll(new Heat(plan.paired(), ledger, clock, lab, round, heat + 1)
                        .run(heats.get(heat), this::iterations));
            }
            if (first && mostRounds() > 1) {
                lab.showProvisional();
            }
            any = true;
        }
        return any;
    }

    private double cost(Cell cell) {
        return costs.getOrDefault(cell, 0.0);
    }

    /** Fastest first. Time goes where it narrows the most ratios: not to the slowest forks, or to the scale study. */
    private List<Cell> takers(Contest contest, int round) {
        List<Cell> live = ledger.live().stream()
                .filter(cell -> cell.contest().equals(contest))
                .sorted(Comparator.comparingDouble(ledger::operationSeconds))
                .toList();
        if (round <= ROUNDS_FOR_ALL || plan.hasVariants() || plan.jmh().forks().isPresent()) {
            return live;
        }
        if (contest.info().scaleOnly() && plan.request().workloads().isEmpty() && round % SCALE_STRIDE != 0) {
            return List.of();
        }
        List<Cell> affordable = live.stream()
                .filter(cell -> ledger.forks(cell) * cost(cell) <= LARGEST_SHARE * (round - 1) * usualCost())
                .toList();
        // The two fastest always run, so that the others have something to be set against.
        return Stream.concat(live.stream().limit(2), affordable.stream())
                .distinct()
                .toList();
    }

    private Iterations iterations(Cell cell) {
        double seconds = ledger.operationSeconds(cell);
        Iterations alone = pace.alone(seconds);
        return plan.jmh()
                .override(
                        plan.paired()
                                ? pace.inTurns(seconds, cell.contest().info().operations())
                                : alone,
                        alone);
    }

    /** Where the memory cannot hold every fork at once, heats share the first, through which the others compare. */
    static <T> List<List<T>> split(List<T> cells, int mostAtOnce) {
        List<T> others = Heat.shuffled(cells.subList(1, cells.size()));
        int count = Math.max(1, (others.size() + mostAtOnce - 2) / (mostAtOnce - 1));
        return IntStream.range(0, count)
                .mapToObj(heat -> others.subList(heat * others.size() / count, (heat + 1) * others.size() / count))
                .map(part ->
                        Stream.concat(Stream.of(cells.get(0)), part.stream()).toList())
                .toList();
    }

    static double seconds(Duration time) {
        return time.toNanos() / 1e9;
    }
}
