package solitairebench.bench.measure;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import solitairebench.bench.child.Stop;
import solitairebench.bench.child.Task;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Contest;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.record.Ledger;
import solitairebench.bench.record.RunWriter;
import solitairebench.results.RunInfo;

/** What every stage of measuring works with. */
public record Session(Plan plan, Children children, Ledger ledger, RunWriter writer, Progress progress) {
    /** Ctrl-C reaches a child first. Waiting this long keeps its death from being recorded as a crash. */
    private static final long INTERRUPT_GRACE_MILLIS = 300;

    private static final int MOST_AT_ONCE = 4;

    List<Cell> live() {
        return plan.cells().stream().filter(ledger::isLive).toList();
    }

    List<Cell> live(Contest contest) {
        return live().stream().filter(cell -> cell.contest().equals(contest)).toList();
    }

    /** The best guess at the fastest that stays the same through all rounds. */
    Cell quickestWhenCold(List<Cell> cells) {
        return Collections.min(
                cells, Comparator.comparingDouble(cell -> ledger.survey(cell).operationSeconds()));
    }

    <R extends Serializable> R ask(Cell cell, Task<R> task) {
        return children.ask(cell.jvm(), task, writer.log());
    }

    /** Does a step for a cell that is still live. If the step stops, so does the cell. */
    void attempt(Cell cell, Runnable step) {
        try {
            if (ledger.isLive(cell)) {
                step.run();
            }
        } catch (Stop stop) {
            if (stop.status() == RunInfo.Status.FAILED) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(INTERRUPT_GRACE_MILLIS));
            }
            children.parkIfStopping();
            ledger.stop(cell, stop);
        }
    }

    /** For steps whose times are not results, and which can therefore share the machine. */
    void sideBySide(String stage, List<Cell> cells, Consumer<Cell> step) {
        ExecutorService pool = Executors.newFixedThreadPool(
                Math.min(MOST_AT_ONCE, plan.machine().cores()));
        try {
            List<CompletableFuture<Void>> steps = cells.stream()
                    .map(cell -> CompletableFuture.runAsync(
                            () -> attempt(cell, () -> {
                                progress.show(stage + " " + (cells.indexOf(cell) + 1) + " of " + cells.size() + ": "
                                        + cell.title());
                                step.accept(cell);
                            }),
                            pool))
                    .toList();
            steps.forEach(CompletableFuture::join);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
    }

    static <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy);
        return copy;
    }
}
