package solitairebench.bench.schedule;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import solitairebench.analysis.PairedRun;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.plan.PreparedWorkload;
import solitairebench.bench.plan.Preset;
import solitairebench.bench.plan.Request;
import solitairebench.bench.record.Ledger;

/**
 * Spends a run's time. A round gives each of its cells a new fork, in the run's
 * {@link RoundRunner}. Rounds end by the clock, never by significance, which would inflate false alarms.
 */
public final class Scheduler {
    /** An interval needs so many rounds. Time permitting, every cell has them before anything else is measured. */
    private static final int ROUNDS_FOR_ALL = 3;

    /** After those, a cell may take so many times the usual cell's share of the time. */
    private static final double LARGEST_SHARE = 1.5;

    /** And a workload of the scale study runs in one round of so many. */
    private static final int SCALE_STRIDE = 3;

    /** In old against new, a later round takes the cells whose intervals are so large a share of the widest. */
    private static final double NEARLY_AS_WIDE = 0.8;

    /** Writing the report takes about as long as so many forks, and so many more for each cell. */
    private static final double REPORT_FORKS = 2;

    private static final double REPORT_FORKS_PER_CELL = 0.15;

    private static final Duration FOR_A_WORKLOAD_OF_A_RECURRENCE = Duration.ofSeconds(90);

    private final Plan plan;
    private final Ledger ledger;
    private final Clock clock;
    private final ForkLauncher launcher;
    private final RoundRunner roundRunner;

    /** The seconds that each cell's latest fork took. */
    private final Map<Cell, Double> costs = new HashMap<>();

    public Scheduler(Plan plan, Ledger ledger, Clock clock, ForkLauncher launcher) {
        this.plan = plan;
        this.ledger = ledger;
        this.clock = clock;
        this.launcher = launcher;
        this.roundRunner = RoundRunner.of(plan, ledger, clock, launcher);
    }

    public void run() {
        // Old against new has no neighbours to borrow an interval from, so it needs two rounds of its own.
        int fewest = plan.jmh().forks().orElse(plan.hasVariants() ? Math.min(2, mostRounds()) : 1);
        int round = runRounds(1, Math.min(ROUNDS_FOR_ALL, mostRounds()), fewest);
        // Old against new asks only for a verdict, so there the heaps get what time its rounds leave.
        if (plan.request().against() != null) {
            runRounds(round, mostRounds(), fewest);
            findHeaps();
        } else {
            findHeaps();
            runRounds(round, mostRounds(), fewest);
        }
        if (!clock.suspended().isZero()) {
            ledger.note("The run was stopped for " + Math.round(seconds(clock.suspended()))
                    + " s. Whatever was being timed then is dropped.");
        }
        if (plan.jmh().forks().isEmpty() && seconds(clock.elapsed()) > budget()) {
            ledger.note("The checks and the fewest rounds took longer than the time given.");
        }
    }

    /** Returns the first round that it did not run. */
    private int runRounds(int first, int last, int fewest) {
        int round = first;
        for (; round <= last && runRound(round, round <= fewest); round++) {
            ledger.finishRound(round);
            launcher.save();
        }
        return round;
    }

    private void findHeaps() {
        BooleanSupplier timeLeft = () -> plan.jmh().forks().isPresent() || secondsLeft() > 0;
        launcher.findHeaps(timeLeft);
        if (!timeLeft.getAsBoolean() && plan.request().against() == null) {
            ledger.note("The time ran out, so some heaps may be unknown.");
        }
    }

    private int mostRounds() {
        return plan.jmh().forks().orElse(plan.request().time() == null ? roundRunner.mostRounds() : Integer.MAX_VALUE);
    }

    private double budget() {
        Request request = plan.request();
        boolean brief = request.isOfARecurrence() && request.preset() == Preset.QUICK && !plan.hasVariants();
        Duration usual = brief
                ? FOR_A_WORKLOAD_OF_A_RECURRENCE.multipliedBy(plan.contests().size())
                : Pace.of(request.preset()).budget();
        return seconds(Objects.requireNonNullElse(request.time(), usual));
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
        for (PreparedWorkload contest : plan.contests()) {
            List<Cell> cells = takers(contest, round);
            double cost = cells.stream().mapToDouble(this::cost).sum();
            if (cells.isEmpty() || (!whateverTheClock && cost > secondsLeft())) {
                continue;
            }
            launcher.show("round " + round + ": " + contest.info().title());
            boolean first = costs.isEmpty();
            ledger.addLoad(launcher.load());
            costs.putAll(roundRunner.run(cells, round));
            if (first && mostRounds() > 1) {
                launcher.showProvisional();
            }
            any = true;
        }
        return any;
    }

    private double cost(Cell cell) {
        return costs.getOrDefault(cell, 0.0);
    }

    /** Fastest first. Time goes where it narrows the most ratios: not to the slowest forks, or to the scale study. */
    private List<Cell> takers(PreparedWorkload contest, int round) {
        List<Cell> live = ledger.live().stream()
                .filter(cell -> cell.contest().equals(contest))
                .sorted(Comparator.comparingDouble(ledger::operationSeconds))
                .toList();
        if (round <= ROUNDS_FOR_ALL || plan.jmh().forks().isPresent()) {
            return live;
        }
        if (plan.hasVariants()) {
            return plan.request().against() != null && plan.paired() ? widest(live) : live;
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

    /** Returns the cells of old against new whose intervals are among the run's widest, as far as the time allows. */
    private List<Cell> widest(List<Cell> rivals) {
        var run = new PairedRun(ledger.live().stream().map(ledger::describe));
        Map<Cell.Team, Double> widths = new HashMap<>();
        for (List<Cell> sides : Heat.grouped(ledger.live(), cell -> List.of(cell.team(), cell.jvm()))) {
            if (sides.size() == 2) {
                widths.merge(
                        sides.get(0).team(),
                        run.widthOf(ledger.describe(sides.get(0)), ledger.describe(sides.get(1))),
                        Math::max);
            }
        }
        ToDoubleFunction<Cell> widthOf = cell -> widths.getOrDefault(cell.team(), Double.NaN);
        double widest = widths.values().stream().reduce(0.0, Math::max);
        List<Cell> chosen = new ArrayList<>();
        for (List<Cell> team : Heat.grouped(
                rivals.stream()
                        .sorted(Comparator.comparingDouble(cell -> -widthOf.applyAsDouble(cell)))
                        .toList(),
                Cell::team)) {
            double width = widthOf.applyAsDouble(team.get(0));
            // A cell with one side only is there to be compared with the others, and so runs when they do.
            boolean wanted = Double.isNaN(width) ? !chosen.isEmpty() : width >= NEARLY_AS_WIDE * widest;
            if (wanted
                    && Stream.concat(chosen.stream(), team.stream())
                                    .mapToDouble(this::cost)
                                    .sum()
                            <= secondsLeft()) {
                chosen.addAll(team);
            }
        }
        return rivals.stream().filter(chosen::contains).toList();
    }

    static double seconds(Duration time) {
        return time.toNanos() / 1e9;
    }
}
