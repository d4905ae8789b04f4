package solitairebench.bench.child;

import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Times a strategy from its first touch in a new JVM, at each power of ten of operations and at the cap.
 *
 * @param hardest the operation that reaches the most positions
 * @param survey whether to go on, off the clock, and find what the solver keeps and how long an operation takes
 */
public record ColdStart(Assignment cell, Duration cap, int hardest, boolean survey) implements Task<ColdStart.Reply> {
    private static final long BRIEF_NANOS = 10_000_000;

    /** Keeps the answers alive, or the JIT could drop the work as dead code. */
    static volatile double sink;

    public record Point(long operations, long nanos) implements Serializable {}

    /**
     * The bytes are null where no collection could be forced.
     *
     * @param operationSeconds roughly the time of an operation, without construction
     * @param garbageRate the bytes that the built solver allocates in a second
     */
    public record Survey(
            double operationSeconds,
            double garbageRate,
            @Nullable Long retainedBytes,
            @Nullable Long discardedBytes) implements Serializable {}

    public record Reply(List<Point> curve, @Nullable Survey survey) implements Serializable {}

    @Override
    public Reply run() {
        Supplier<Operations<?>> construction = cell.prepare();
        List<Point> curve = new ArrayList<>();
        long capNanos = cap.toNanos();
        OptionalLong heapBefore = survey ? Heap.inUse() : OptionalLong.empty();
        long allocatedBefore = survey ? Heap.allocated() : 0;
        // Every round starts from the same empty young generation.
        System.gc();
        long start = System.nanoTime();
        try (Operations<?> operations = construction.get()) {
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
                curve.add(new Point(done, elapsed));
            }
            if (!survey) {
                return new Reply(curve, null);
            }
            long allocatedWhenBuilt = Heap.allocated();
            Point more = runBriefly(operations);
            double garbageRate = (Heap.allocated() - allocatedWhenBuilt) * 1e9 / more.nanos;
            double seconds = (elapsed - curve.get(0).nanos + more.nanos) / 1e9 / (done - 1 + more.operations);
            // Memory must be judged at its worst, even if the time ran out before the hardest input came up.
            if (done + more.operations <= hardest) {
                sink = operations.run(hardest);
            }
            OptionalLong heapAfter = Heap.inUse();
            if (heapBefore.isEmpty() || heapAfter.isEmpty()) {
                return new Reply(curve, new Survey(seconds, garbageRate, null, null));
            }
            long retained = Math.max(0, heapAfter.getAsLong() - heapBefore.getAsLong());
            return new Reply(
                    curve,
                    new Survey(
                            seconds,
                            garbageRate,
                            retained,
                            Math.max(0, Heap.allocated() - allocatedBefore - retained)));
        } finally {
            java.lang.ref.Reference.reachabilityFence(construction);
        }
    }

    private static Point runBriefly(Operations<?> operations) {
        long start = System.nanoTime();
        long done = 0;
        do {
            sink = operations.runNext();
            done++;
        } while (System.nanoTime() - start < BRIEF_NANOS);
        return new Point(done, System.nanoTime() - start);
    }

    /** Otherwise a full collection may not happen, or may leave garbage that would count as retained. */
    @Override
    public List<String> jvmFlags() {
        return List.of("-XX:-DisableExplicitGC", "-XX:-ExplicitGCInvokesConcurrent", "-XX:MarkSweepDeadRatio=0");
    }

    @Override
    public Class<Reply> replyType() {
        return Reply.class;
    }
}
