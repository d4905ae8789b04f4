package solitairebench.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import solitairebench.results.RunInfo;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;
import solitairebench.verify.Contract;

/**
 * The child JVM that checks a cell or times it from cold. Arguments: the file to answer in, the task, the puzzle and
 * the strategy; for {@code COLD}, also the time cap in milliseconds and the hardest operation.
 */
public final class Probe {
    enum Task {
        CONTRACT,
        CHECK,
        COLD
    }

    /** Keeps the answers alive, or the JIT could drop the work as dead code. */
    static volatile double sink;

    private Probe() {}

    public static void main(String[] args) throws IOException {
        List<String> curve = new ArrayList<>();
        Standing standing = Standing.of(() -> run(Task.valueOf(args[1]), Suite.named(args[2]), args, curve));
        List<String> reply = new ArrayList<>(List.of(standing.status().name(), standing.detail()));
        reply.addAll(curve);
        Files.write(Path.of(args[0]), reply);
        // A plug-in's threads must not keep this JVM alive.
        Runtime.getRuntime().halt(0);
    }

    private static <I> Standing run(Task task, Suite<I> suite, String[] args, List<String> curve) {
        Strategy<I> strategy = Plugins.findOnClassPath(suite, args[3]);
        if (task == Task.CONTRACT) {
            new Contract<>(suite.puzzle(), suite.oracle().get(), strategy, Contract.TIME_PER_INPUT).verify();
            return new Standing(RunInfo.Status.MEASURED, "");
        }
        List<List<I>> batches = ChildSettings.batches(suite, "");
        if (task == Task.CHECK) {
            return Standing.check(suite, strategy, ChildSettings.threads(), batches);
        }
        long capNanos = TimeUnit.MILLISECONDS.toNanos(Long.parseLong(args[4]));
        return new Standing(
                RunInfo.Status.MEASURED, cold(strategy, batches, capNanos, Integer.parseInt(args[5]), curve));
    }

    /**
     * Lists the operations and nanoseconds at each power of ten and at the cap. Returns the bytes retained and the
     * bytes discarded.
     */
    private static <I> String cold(
            Strategy<I> strategy, List<List<I>> batches, long capNanos, int hardest, List<String> points) {
        long allocatedBefore = Heap.allocated();
        long heapBefore = Heap.inUse();
        long start = System.nanoTime();
        try (var operations = new Operations<>(strategy.newSolver(ChildSettings.threads()), batches)) {
            long done = 0;
            long elapsed = 0;
            for (long checkpoint = 1; elapsed < capNanos; checkpoint *= 10) {
                while (done < checkpoint && elapsed < capNanos) {
                    // Reading the clock after every operation would slow the fastest ones by a tenth.
                    long stride = Math.min(checkpoint - done, 1 + done / 64);
                    for (long i = 0; i < stride; i++) {
                        sink = operations.runNext();
                    }
                    done += stride;
                    elapsed = System.nanoTime() - start;
                }
                points.add(done + " " + elapsed);
            }
            // Memory must be judged at its worst, even if the time ran out before the hardest input came up.
            if (done <= hardest) {
                sink = operations.run(hardest);
            }
            long retained = Math.max(0, Heap.inUse() - heapBefore);
            return retained + " " + Math.max(0, Heap.allocated() - allocatedBefore - retained);
        }
    }
}
