package solitairebench.bench.child;

import java.io.Serializable;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a solver from cold to warm. JMH fixes its count of warm-up iterations beforehand, which is too many for most
 * forks and too few for some.
 *
 * @param cold how long the first operations are timed
 * @param quiet how long the JIT must then have had next to nothing to compile
 *
 */
public record WarmUp(Duration cold, Duration quiet, Duration cap) implements Serializable {
    private static final long SAMPLE_NANOS = 10_000_000;

    /** Small methods keep trickling in for seconds, and change nothing. */
    private static final long TRIFLE_MILLIS = 8;

    /** Keeps the answers alive, or the JIT could drop the work as dead code. */
    static volatile double sink;

    /** The time since the strategy was first touched, once it had done so many operations. */
    public record ColdTime(long operations, long nanos) implements Serializable {}

    /**
     * How a warm-up ended.
     *
     * @param settled whether the JIT came to rest within the cap
     * @param allocatedBytes by one warm operation; null if that figure had not settled
     */
    public record Warmth(boolean settled, @Nullable Double allocatedBytes) implements Serializable {
        public static final Warmth NONE = new Warmth(true, null);
    }

    /** Notes the time since {@code start} at each power of ten of operations, and at the end. */
    List<ColdTime> timeCold(Operations<?> operations, long start) {
        List<ColdTime> curve = new ArrayList<>();
        long limit = cold.toNanos();
        long done = 0;
        long elapsed = 0;
        for (long checkpoint = 1; elapsed < limit; checkpoint *= 10) {
            while (done < checkpoint && elapsed < limit) {
                // Reading the clock after every operation would slow the fastest ones by a tenth.
                long stride = Math.min(checkpoint - done, 1 + done / 64);
                for (long i = 0; i < stride; i++) {
                    sink = operations.runNext();
                }
                done += stride;
                elapsed = System.nanoTime() - start;
            }
            curve.add(new ColdTime(done, elapsed));
        }
        return curve;
    }

    /** Runs at least one operation. Allocation is counted here, as JMH's own for each iteration would be counted with it. */
    Warmth settle(Operations<?> operations) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        var allocation = new Allocation();
        long start = System.nanoTime();
        long quietSince = start;
        long compiled = jit == null ? 0 : jit.getTotalCompilationTime();
        while (true) {
            allocation.start();
            allocation.stop(runUntil(operations, System.nanoTime() + SAMPLE_NANOS));
            long now = System.nanoTime();
            long total = jit == null ? 0 : jit.getTotalCompilationTime();
            boolean compiling = total - compiled > TRIFLE_MILLIS;
            quietSince = compiling ? now : quietSince;
            boolean settled = now - quietSince >= quiet.toNanos();
            if (settled || now - start >= cap.toNanos()) {
                return new Warmth(settled, settled ? allocation.perOperation() : null);
            }
            if (compiling) {
                compiled = total;
                allocation = new Allocation();
            }
        }
    }

    /** Returns the number of operations. */
    private static long runUntil(Operations<?> operations, long deadline) {
        long done = 0;
        do {
            sink = operations.runNext();
            done++;
        } while (System.nanoTime() < deadline);
        return done;
    }
}
