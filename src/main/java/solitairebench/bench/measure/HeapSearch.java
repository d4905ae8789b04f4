package solitairebench.bench.measure;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import solitairebench.bench.child.ForkRequest;
import solitairebench.bench.child.HeapTrial;
import solitairebench.bench.child.StackTrial;
import solitairebench.bench.child.StopException;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Jvm;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;
import solitairebench.suite.Suite;
import solitairebench.verify.Watchdog;

/**
 * Finds the heap that a cell needs by trying it, and the stack of a recurrence. Nothing less direct sees everything: garbage that is live for a
 * moment, static fields, and the room that the collector wants.
 */
record HeapSearch(Session session) {
    private static final int STARTS = 3;

    private static final int LARGEST_STACK = 1024;

    void run(BooleanSupplier timeLeft) {
        // The slowest go first, so that none is left running alone at the end.
        List<Cell> cells = session.ledger.live().stream()
                .filter(cell -> cell.entrant().side() != Side.OLD)
                .sorted(Comparator.comparingDouble(cell -> -session.ledger.operationSeconds(cell)))
                .toList();
        // A recurrence's closing lines give the heap of its winner, which is one of its two fastest so far.
        Predicate<Cell> mayWin = cell -> cell.contest().info().isOfARecurrence()
                && cells.stream()
                                .skip(cells.indexOf(cell) + 1L)
                                .filter(faster -> faster.contest().equals(cell.contest()))
                                .count()
                        < 2;
        session.sideBySide(
                "finding the heaps",
                cells.stream()
                        .map(cell -> () -> session.ledger.attempt(
                                cell, () -> search(cell, mayWin.test(cell) ? () -> true : timeLeft))));
        if (timeLeft.getAsBoolean()) {
            session.plan.jvms().forEach(this::timeStart);
        }
    }

    /** The clock does not cut this short, since a copied layout would crash without it. */
    private void searchStack(Cell cell) {
        // A call takes some 64 bytes or more, so little between the usual size and that is worth a try.
        int fewest = Integer.highestOneBit(requireNonNull(cell.contest().info().depth()) >> 13);
        for (int mebibytes = 1; mebibytes <= LARGEST_STACK; mebibytes = Math.max(2 * mebibytes, fewest)) {
            try {
                session.ledger.setStack(
                        cell,
                        session.ask(
                                cell,
                                new StackTrial(
                                        session.assignmentOf(cell),
                                        cell.contest().deepest(),
                                        mebibytes)));
                return;
            } catch (StopException stop) {
                if (stop.status() != RunInfo.Status.GAVE_UP) {
                    throw stop;
                }
            }
        }
    }

    private void search(Cell cell, BooleanSupplier timeLeft) {
        if (cell.contest().info().isOfARecurrence()) {
            searchStack(cell);
        }
        Optional<ForkRequest.Survey> survey = session.ledger.survey(cell);
        HeapLadder.climb(
                        mebibytes(survey.map(ForkRequest.Survey::retainedBytes).orElse(0L)),
                        mebibytes(survey.map(ForkRequest.Survey::discardedBytes).orElse(0L)),
                        2 * mebibytes(cell.jvm().facts().maxHeapBytes()),
                        rung -> timeLeft.getAsBoolean() ? trial(cell, rung) : Optional.<Long>empty())
                .ifPresent(bytes -> session.ledger.setHeap(cell, bytes));
    }

    private static int mebibytes(long bytes) {
        return (int) (bytes >> 20);
    }

    private Optional<Long> trial(Cell cell, int mebibytes) {
        double seconds = session.ledger.operationSeconds(cell);
        var trial = new HeapTrial(session.assignmentOf(cell), mebibytes, seconds);
        List<String> flags = new ArrayList<>(session.archives.flagsFor(cell.jvm()));
        flags.addAll(cell.jvm().flagsWithoutHeap());
        Duration limit = Watchdog.TIME_PER_CALL.plusSeconds((long) (20 * seconds));
        try {
            return Optional.of(session.children.ask(
                    cell.jvm(), flags, trial, limit, session.children.scratch().newPath("printed")));
        } catch (StopException stop) {
            if (HeapTrial.lackedHeap(stop)) {
                return Optional.empty();
            }
            throw new StopException(
                    stop.status(), "in a heap of " + mebibytes + " MiB, " + stop.reason(), stop.details());
        }
    }

    /** The cold curves begin in a running JVM, so what comes before them is timed here: solve, with no input. */
    private void timeStart(Jvm jvm) {
        List<String> solve = List.of(
                session.plan.request().commandLine().getName(),
                "solve",
                Suite.NAMES.get(0),
                session.children.scratch().write("nothing", "0\n").toString());
        double[] seconds = new double[STARTS];
        for (int i = 0; i < STARTS; i++) {
            long start = System.nanoTime();
            if (!session.children.succeeds(jvm, solve)) {
                return;
            }
            seconds[i] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        session.ledger.setStart(jvm, seconds[STARTS / 2]);
    }
}
