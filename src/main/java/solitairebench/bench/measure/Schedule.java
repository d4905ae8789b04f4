package solitairebench.bench.measure;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Contest;
import solitairebench.bench.plan.Plan;

/**
 * Times the warm solvers. A round gives each of its cells one new fork. Rounds end by the clock, never by significance,
 * which would inflate false alarms.
 */
public final class Schedule {
    /** A cell this many times behind the fastest is placed well enough by few rounds. */
    private static final double FAR_BEHIND = 1000;

    /** An operation this long fills several turns, so it pairs loosely and its forks are slow to come. */
    private static final double SLOW_SECONDS = 0.15;

    /** An interval needs two rounds, however little time is given. */
    private static final int ROUNDS_FOR_ALL = 2;

    /** After those, the cells that narrow little take part in one round of so many. */
    private static final int SELDOM = 6;

    private final Session session;
    private final Plan plan;
    private final Map<Contest, Double> secondsPerFork = new HashMap<>();
    private final Duration deadline;

    public Schedule(Session session) {
        this.session = session;
        this.plan = session.plan();
        Duration time = plan.request().time();
        this.deadline = time == null
                ? plan.request().preset().time()
                : session.progress().elapsed().plus(time);
    }

    @SuppressWarnings("try") // The launcher is kept quiet, not used.
    public void run() {
        try (var quiet = new QuietLauncher(session.children().scratch())) {
            for (int round = 1; runRound(round); round++) {
                session.writer().save(false);
            }
        }
    }

    /** Returns whether another round may follow. */
    private boolean runRound(int round) {
        boolean any = false;
        // The time may run out within this round, and cheap forks buy the most with it.
        for (Contest contest : plan.contests().stream()
                .sorted(Comparator.comparingDouble(this::secondsPerFork))
                .toList()) {
            List<Cell> cells = takers(contest, round);
            if (cells.isEmpty() || round > mostRounds(contest)) {
                continue;
            }
            Duration start = session.progress().elapsed();
            Duration left = deadline.minus(start);
            if (round > fewestRounds(contest) && left.toMillis() / 1e3 < cells.size() * secondsPerFork(contest)) {
                continue;
            }
            boolean byClock =
                    round > 1 && !left.isNegative() && fixedRounds(contest).isEmpty();
            session.progress()
                    .show("round " + round + (byClock ? ", at most " + Progress.minutes(left) + " left" : "") + ": "
                            + contest.info().title());
            List<List<Cell>> heats = heats(cells);
            for (int heat = 0; heat < heats.size(); heat++) {
                new Heat(session, round, heat + 1).run(heats.get(heat));
            }
            secondsPerFork.put(
                    contest, session.progress().elapsed().minus(start).toMillis() / 1e3 / cells.size());
            any = true;
        }
        return any;
    }

    private double secondsPerFork(Contest contest) {
        return secondsPerFork.getOrDefault(contest, 0.0);
    }

    private OptionalInt fixedRounds(Contest contest) {
        return plan.paired()
                        || plan.request().time() != null
                        || plan.jmh().forks().isPresent()
                ? plan.jmh().forks()
                : OptionalInt.of(contest.effort().sequential().forks());
    }

    private int fewestRounds(Contest contest) {
        return fixedRounds(contest)
                .orElse(plan.request().time() == null ? plan.request().preset().fewestRounds() : ROUNDS_FOR_ALL);
    }

    private int mostRounds(Contest contest) {
        return fixedRounds(contest)
                .orElse(plan.request().time() == null ? plan.request().preset().mostRounds() : Integer.MAX_VALUE);
    }

    /** Effort goes where it narrows the answer: not to cells that are far behind, slow or without a rival. */
    private List<Cell> takers(Contest contest, int round) {
        List<Cell> live = session.live(contest);
        if (round <= ROUNDS_FOR_ALL
                || round % SELDOM == 0
                || plan.hasVariants()
                || fixedRounds(contest).isPresent()) {
            return live;
        }
        if (live.size() == 1
                && plan.contests().stream()
                        .anyMatch(other -> session.live(other).size() > 1)) {
            return List.of();
        }
        return contenders(live, session.ledger()::warmSeconds);
    }

    static <T> List<T> contenders(List<T> cells, ToDoubleFunction<T> seconds) {
        double fastest = cells.stream().mapToDouble(seconds).min().orElse(0);
        List<T> close = cells.stream()
                .filter(cell -> seconds.applyAsDouble(cell) < Math.min(FAR_BEHIND * fastest, SLOW_SECONDS))
                .toList();
        // The fastest is of no use without a rival.
        return close.size() >= 2
                ? close
                : cells.stream()
                        .sorted(Comparator.comparingDouble(seconds))
                        .limit(2)
                        .toList();
    }

    /** Where the memory cannot hold every fork at once, heats share one cell, through which the others compare. */
    private List<List<Cell>> heats(List<Cell> cells) {
        if (!plan.paired()) {
            return Session.shuffled(cells).stream().map(List::of).toList();
        }
        long mostAtOnce = cells.stream()
                .mapToLong(cell -> ForkMemory.mostAtOnce(cell.jvm()))
                .min()
                .orElseThrow();
        return split(cells, session.quickestWhenCold(cells), (int) Math.max(2, mostAtOnce));
    }

    static <T> List<List<T>> split(List<T> cells, T shared, int mostAtOnce) {
        List<T> others = Session.shuffled(
                cells.stream().filter(cell -> !cell.equals(shared)).toList());
        int count = Math.max(1, (others.size() + mostAtOnce - 2) / (mostAtOnce - 1));
        return IntStream.range(0, count)
                .mapToObj(heat -> Stream.concat(
                                Stream.of(shared),
                                others
                                        .subList(heat * others.size() / count, (heat + 1) * others.size() / count)
                                        .stream())
                        .toList())
                .toList();
    }
}
