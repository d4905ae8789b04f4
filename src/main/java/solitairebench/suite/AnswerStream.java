package solitairebench.suite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import solitairebench.search.Budget;
import solitairebench.strategy.ContestPuzzle;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.text.BadInputException;
import solitairebench.text.InputReader;
import solitairebench.text.Output;
import solitairebench.text.TextSource;

/**
 * Solves inputs as they are read and prints the answers in order, in bounded memory.
 *
 * <p>Full batches go to worker threads, which try only one strategy, chosen for needing little memory. Whatever they
 * leave is solved on the reading thread, so large tables exist once.
 */
public final class AnswerStream<I> {
    private static final int BATCH_INPUTS = 512;
    private static final int BATCH_CHARACTERS = 1 << 16;
    private static final int MOST_PENDING = 32;

    /** The heap that a character in flight may need, for its input and for what a solver makes of it. */
    private static final int BYTES_PER_CHARACTER = 64;

    /** The heap that each worker's own solver may need. */
    private static final long BYTES_PER_WORKER = 16L << 20;

    /** Answers an input, or throws {@link GaveUpException}. */
    public interface Answerer<I> {
        String answer(I input);
    }

    private final class Batch {
        final List<I> inputs = new ArrayList<>();
        final long[] lines = new long[BATCH_INPUTS];
        final @Nullable String[] answers = new String[BATCH_INPUTS];
        final long start = source.consumed();

        @Nullable
        CompletableFuture<?> work;
    }

    private final ContestPuzzle<I> puzzle;
    private final TextSource source;
    private final Answerer<I> answerer;
    private final Output output;
    private final Deque<Batch> pending = new ArrayDeque<>();
    private final Queue<Solver<I>> idleSolvers = new ConcurrentLinkedQueue<>();
    private @Nullable Strategy<I> workerStrategy;
    private @Nullable ExecutorService workers;
    private int threads = 1;
    private Batch filling;
    private long answered;

    public AnswerStream(ContestPuzzle<I> puzzle, TextSource source, Answerer<I> answerer, Output output) {
        this.puzzle = puzzle;
        this.source = source;
        this.answerer = answerer;
        this.output = output;
        this.filling = new Batch();
    }

    public void useWorkers(Strategy<I> strategy, int count) {
        workerStrategy = strategy;
        threads = (int) Math.min(count, Runtime.getRuntime().maxMemory() / BYTES_PER_WORKER);
    }

    public void run() {
        InputReader<I> reader = puzzle.reader(source, output::warn);
        source.beforeWaiting(this::drain);
        try {
            for (I input = reader.next(); input != null && output.isRead(); input = reader.next()) {
                filling.lines[filling.inputs.size()] = reader.inputLine();
                filling.inputs.add(input);
                if (filling.inputs.size() == BATCH_INPUTS || source.consumed() - filling.start > BATCH_CHARACTERS) {
                    dispatch();
                }
            }
        } finally {
            // The answers to everything before a mistake in the input are still printed.
            try {
                drain();
            } finally {
                if (workers != null) {
                    workers.shutdownNow();
                }
            }
        }
    }

    private void dispatch() {
        Batch batch = takeBatch();
        Strategy<I> strategy = workerStrategy;
        long room = Runtime.getRuntime().maxMemory() / BYTES_PER_CHARACTER;
        if (strategy != null && threads > 1 && source.consumed() - batch.start <= room) {
            if (workers == null) {
                workers = Executors.newFixedThreadPool(threads);
            }
            batch.work = CompletableFuture.runAsync(() -> solveWhatFits(strategy, batch), workers);
        }
        while (pending.size() > (batch.work == null ? 0 : Math.min(MOST_PENDING, 4 * threads))
                || (!pending.isEmpty() && source.consumed() - pending.element().start > room)) {
            printOldest();
        }
    }

    private Batch takeBatch() {
        Batch batch = filling;
        filling = new Batch();
        pending.add(batch);
        return batch;
    }

    private void solveWhatFits(Strategy<I> strategy, Batch batch) {
        Solver<I> idle = idleSolvers.poll();
        Solver<I> solver = idle != null ? idle : strategy.newSolver(1);
        try {
            for (int i = 0; i < batch.inputs.size(); i++) {
                if (strategy.declines(batch.inputs.get(i)).isEmpty()) {
                    batch.answers[i] = puzzle.format(solver.solve(batch.inputs.get(i)));
                }
            }
            idleSolvers.add(solver);
        } catch (GaveUpException leftToTheReader) {
            solver.close();
        }
    }

    private void drain() {
        takeBatch();
        while (!pending.isEmpty()) {
            printOldest();
        }
        output.flush();
    }

    private void printOldest() {
        Batch batch = pending.remove();
        boolean printed = false;
        try {
            if (batch.work != null) {
                batch.work.join();
            }
            for (int i = 0; i < batch.inputs.size(); i++) {
                String known = batch.answers[i];
                output.print(known != null ? known : answer(batch.inputs.get(i), batch.lines[i]));
                output.print("\n");
                answered++;
            }
            printed = true;
        } finally {
            // An answer printed after a gap would stand on the wrong line.
            if (!printed) {
                pending.clear();
            }
        }
    }

    private String answer(I input, long line) {
        try {
            return answerer.answer(input);
        } catch (GaveUpException e) {
            throw refusal(line, e);
        } catch (OutOfMemoryError e) {
            throw refusal(line, Budget.heapTooSmall());
        }
    }

    private BadInputException refusal(long line, GaveUpException cause) {
        return new BadInputException(
                source.name(), line, puzzle.about().inputNoun() + " " + (answered + 1) + ": " + cause.getMessage());
    }
}
