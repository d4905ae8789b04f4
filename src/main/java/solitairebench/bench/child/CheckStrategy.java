package solitairebench.bench.child;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import solitairebench.results.RunInfo;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;
import solitairebench.verify.CellCheck;
import solitairebench.verify.EarnedTime;
import solitairebench.verify.Oracle;
import solitairebench.verify.Watchdog;

/**
 * Checks that a strategy takes its workloads, answers them rightly and earns its time. The reply has a finding for
 * each cell, and ends at the first failure.
 */
public record CheckStrategy(List<Assignment> cells) implements Task<CheckStrategy.Finding[]> {
    private static final long OTHER_SEED = 1637;
    private static final long BRIEF_NANOS = 10_000_000;

    /** Every operation that takes this long is scheduled alike. */
    private static final long LONG_NANOS = 1_000_000_000;

    /** What became of a cell. */
    public sealed interface Finding extends Serializable {}

    /**
     * A cell that may be timed.
     *
     * @param earnsItsTime false if it could not be checked for remembered answers
     * @param operationSeconds roughly the time of an operation, to schedule the first round by
     */
    public record Passed(String how, boolean earnsItsTime, double operationSeconds) implements Finding {}

    public record Stopped(Stop stop) implements Finding {}

    @Override
    public Finding[] run() {
        return checkAll(Suite.named(cells.get(0).puzzle())).toArray(Finding[]::new);
    }

    private <I> List<Finding> checkAll(Suite<I> suite) {
        Oracle<I> oracle = suite.oracle().get();
        var watchdog = new Watchdog(CellCheck.TIME_PER_INPUT);
        Strategy<I> strategy = watchdog.run(
                () -> watchdog.watch("while loading", null, () -> cells.get(0).load(suite)));
        Set<I> seen = new HashSet<>();
        List<Finding> findings = new ArrayList<>();
        for (Assignment cell : cells) {
            var earned = new EarnedTime<>(strategy, cell.threads(), oracle, watchdog, seen);
            boolean first = findings.stream().noneMatch(Passed.class::isInstance);
            try {
                findings.add(watchdog.run(() -> {
                    List<List<I>> batches = cell.batches(suite, index -> true);
                    List<I> inputs = batches.stream().flatMap(List::stream).toList();
                    Strategy<I> watched = watchdog.watched(strategy);
                    Operations.refusal(watched, inputs).ifPresent(reason -> {
                        throw new Stop(RunInfo.Status.DECLINED, reason, List.of());
                    });
                    // This comes first, while a small workload's inputs are still fresh.
                    boolean earnsItsTime = earned.checkRepeats(sourceLike(cell, inputs, suite));
                    String how = "checked " + CellCheck.run(oracle, strategy, cell.threads(), inputs);
                    double seconds = operationSeconds(watched, cell.threads(), batches);
                    seen.addAll(inputs);
                    earnsItsTime &= !first || earned.checkOnTypicalInputs(suite.puzzle());
                    return new Passed(
                            earnsItsTime ? how : how + "; not checked for remembered answers", earnsItsTime, seconds);
                }));
            } catch (RuntimeException | Error e) {
                Stop stop = Stop.of(e);
                findings.add(new Stopped(stop));
                if (stop.status() == RunInfo.Status.FAILED) {
                    break;
                }
            }
        }
        return findings;
    }

    /** The workload's generator with another seed or, for the user's own inputs, those again. */
    private static <I> Supplier<I> sourceLike(Assignment cell, List<I> inputs, Suite<I> suite) {
        var random = new Random(OTHER_SEED);
        return suite.puzzle().workloads().stream()
                .filter(workload -> workload.name().equals(cell.workload()))
                .findFirst()
                .map(workload -> workload.inputs(OTHER_SEED))
                .orElse(() -> inputs.get(random.nextInt(inputs.size())));
    }

    private static <I> double operationSeconds(Strategy<I> strategy, int threads, List<List<I>> batches) {
        try (Solver<I> solver = strategy.newSolver(threads)) {
            // Tables are built on first use, which is no part of an operation.
            solver.solve(batches.get(0).get(0));
            long start = System.nanoTime();
            int done = 0;
            do {
                solver.reset();
                batches.get(done++ % batches.size()).stream()
                        .takeWhile(input -> System.nanoTime() - start < LONG_NANOS)
                        .forEach(solver::solve);
            } while (System.nanoTime() - start < BRIEF_NANOS);
            return (System.nanoTime() - start) / 1e9 / done;
        }
    }

    /** A check is too short for the optimising compiler to repay its time. */
    @Override
    public List<String> jvmFlags() {
        return List.of("-XX:TieredStopAtLevel=1");
    }
}
