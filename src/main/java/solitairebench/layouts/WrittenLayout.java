package solitairebench.layouts;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.studying.Driver;
import solitairebench.layouts.studying.SeededInput;
import solitairebench.layouts.studying.Trial;
import solitairebench.search.Unpruned;
import solitairebench.strategy.ExactSolver;
import solitairebench.strategy.Solver;

/** The strategy of a file that the suite has written, or of one that it could not write. */
final class WrittenLayout implements Unpruned<SeededInput> {
    /** The table of a workload's largest input is compared with the plain method at up to so many positions, which fit the heap. */
    private static final long MOST_COMPARED = 8_000_000;

    private final Layout layout;
    private final RecurrencePuzzle puzzle;

    /** A trial that hangs keeps a core busy, so a workload that has failed one gets no other. */
    private final Map<String, String> declined = new ConcurrentHashMap<>();

    private final Set<SeededInput> passed = ConcurrentHashMap.newKeySet();

    WrittenLayout(Layout layout, RecurrencePuzzle puzzle) {
        this.layout = layout;
        this.puzzle = puzzle;
    }

    @Override
    public String id() {
        return layout.id();
    }

    @Override
    public String description() {
        return layout.description;
    }

    @Override
    public boolean parallel() {
        return layout == Layout.FORK_JOIN;
    }

    @Override
    public double shareFilled() {
        return layout.fillsTable() ? 1 : 0;
    }

    @Override
    public Solver<SeededInput> newSolver(int threads) {
        Driver driver = puzzle.driver(id());
        var solver = new LayoutSolver(driver, () -> Driver.instantiate(driver.type()));
        return parallel() && threads != ForkJoinPool.getCommonPoolParallelism() + 1
                ? new Pooled(solver, new ForkJoinPool(threads))
                : solver;
    }

    @Override
    public Optional<String> declines(SeededInput input) {
        if (puzzle.findings.refusals().containsKey(layout)) {
            return Optional.of(puzzle.findings.refusals().get(layout));
        }
        // Whoever times it asks this first.
        puzzle.driver(id()).inputOf(input);
        if (layout.isMap() || passed.contains(input)) {
            return Optional.empty();
        }
        String reason = declined.computeIfAbsent(
                input.workload(),
                unseen -> Trial.of(
                                puzzle.driver(layout.fillsTable() ? Findings.watched(layout) : id()),
                                input,
                                layout,
                                isLargest(input) ? MOST_COMPARED : 0)
                        .orElse(null));
        if (reason == null) {
            passed.add(input);
        }
        return Optional.ofNullable(reason);
    }

    private boolean isLargest(SeededInput input) {
        return puzzle.sample(input.workload()).inputs().get(0).input().equals(input);
    }

    /** The written file uses the common pool, or that of its caller. This gives it another number of threads. */
    private record Pooled(LayoutSolver solver, ForkJoinPool pool) implements ExactSolver<SeededInput> {
        @Override
        public Number solveExactly(SeededInput input) {
            return pool.submit(() -> solver.solveExactly(input)).join();
        }

        @Override
        public void close() {
            pool.shutdown();
        }
    }
}
