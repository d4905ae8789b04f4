package solitairebench.bench.child;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import solitairebench.results.RunInfo;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.verify.CellCheck;
import solitairebench.verify.Oracle;
import solitairebench.verify.ResetCheck;
import solitairebench.verify.Watchdog;

/**
 * Checks that a strategy takes its workloads, answers them rightly and earns its time. The reply has a finding for
 * each cell, and ends at the first failure.
 */
public record CheckStrategy(List<CellSpec> cells) implements Task<CheckStrategy.Finding[]> {
    private static final long OTHER_SEED = 1637;
    private static final long BRIEF_NANOS = 10_000_000;

    /** Every operation that takes this long is scheduled alike. */
    private static final long LONG_NANOS = 1_000_000_000;

    /** What became of a cell. */
    public sealed interface Finding extends Serializable {}

    /**
     * A cell that may be timed.
     *
     * @param isKnownToReset false if it could not be checked for remembered answers
     * @param countsSetUp whether it may keep a table past reset, so that each operation must build a new solver
     * @param operationSeconds roughly the time of an operation, to schedule the first round by
     */
    public record Passed(String how, boolean isKnownToReset, boolean countsSetUp, double operationSeconds)
            implements Finding {}

    public record Stopped(StopException stop) implements Finding {}

    @Override
    public Finding[] run() {
        return checkAll(cells.get(0).suite()).toArray(Finding[]::new);
    }

    private <I> List<Finding> checkAll(Suite<I> suite) {
        var watchdog = new Watchdog();
        Strategy<I> strategy = watchdog.run(
                () -> watchdog.watch("while loading", null, () -> cells.get(0).load(suite)));
        var strategyChecks = new StrategyChecks<>(suite, strategy, watchdog);
        List<Finding> findings = new ArrayList<>();
        for (CellSpec cell : cells) {
            try {
                findings.add(watchdog.run(() -> strategyChecks.check(cell)));
            } catch (BadInputException mistake) {
                throw mistake;
            } catch (RuntimeException | Error e) {
                StopException stop = StopException.of(e);
                findings.add(new Stopped(stop));
                if (stop.status() == RunInfo.Status.FAILED) {
                    break;
                }
            }
        }
        return findings;
    }

    /** The checks of one strategy, which share what they have found of it. */
    private static final class StrategyChecks<I> {
        private final Suite<I> suite;
        private final Oracle<I> oracle;
        private final Strategy<I> strategy;
        private final Watchdog watchdog;
        private final Set<I> seen = new HashSet<>();
        private boolean triedOnTypical;
        private boolean passedOnTypical;
        private boolean mayKeepATable;

        StrategyChecks(Suite<I> suite, Strategy<I> strategy, Watchdog watchdog) {
            this.suite = suite;
            this.oracle = suite.oracle().get();
            this.strategy = strategy;
            this.watchdog = watchdog;
        }

        Passed check(CellSpec cell) {
            List<List<I>> batches = cell.batches(suite, index -> true);
            List<I> inputs = batches.stream().flatMap(List::stream).toList();
            Strategy<I> watched = watchdog.watched(strategy);
            Operations.refusal(watched, inputs).ifPresent(reason -> {
                throw new StopException(RunInfo.Status.DECLINED, reason, List.of());
            });
            var resetCheck = new ResetCheck<>(suite.puzzle(), strategy, cell.threads(), oracle, watchdog, seen);
            boolean own = cell.workload().equals(RunInfo.INPUT_WORKLOAD);
            boolean allBuiltIn = cell.origin().kind() != Origin.OriginKind.PLUGIN && !own;
            // This comes first, while a small workload's inputs are still fresh.
            boolean passedOnItsOwn = !allBuiltIn && resetCheck.checkRepeats(sourceLike(cell, inputs, suite));
            Number[] known = Arrays.stream(cell.answers(index -> index < cell.searched()))
                    .flatMap(Arrays::stream)
                    .toArray(Number[]::new);
            String how = "checked " + CellCheck.run(oracle, strategy, cell.threads(), inputs, known);
            double seconds = operationSeconds(watched, cell.threads(), batches);
            seen.addAll(inputs);
            if (!triedOnTypical) {
                triedOnTypical = true;
                // A layout's memo is ours, and starts afresh for each call.
                passedOnTypical = (allBuiltIn && suite.isRecurrence()) || resetCheck.checkTypicalRepeats();
                mayKeepATable = resetCheck.mayKeepATable();
            }
            // Typical inputs stand in for a built-in workload, which may have too few of its own to stay fresh.
            boolean isKnownToReset = passedOnItsOwn || (passedOnTypical && !own);
            return new Passed(
                    isKnownToReset ? how : how + "; not checked for remembered answers",
                    isKnownToReset,
                    mayKeepATable,
                    seconds);
        }
    }

    /** The workload's generator with another seed or, for the user's own inputs, those again. */
    private static <I> Supplier<I> sourceLike(CellSpec cell, List<I> inputs, Suite<I> suite) {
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
}
