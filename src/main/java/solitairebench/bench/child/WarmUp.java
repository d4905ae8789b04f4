package solitairebench.bench.child;

import java.io.Serializable;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;

/**
 * Runs a solver until the JIT has finished with it. JMH fixes its count of warm-up iterations beforehand, which is too
 * many for most forks and too few for some.
 *
 * @param quiet how long the JIT must have had next to nothing to compile
 */
public record WarmUp(Duration quiet, Duration cap) implements Serializable {
    /** Only builds what the solver builds on first use. */
    public static final WarmUp FIRST_OPERATION = new WarmUp(Duration.ZERO, Duration.ZERO);

    private static final long GLANCE_NANOS = 10_000_000;

    /** Small methods keep trickling in for seconds, and change nothing. */
    private static final long TRIFLE_MILLIS = 8;

    /** Returns whether the JIT came to rest within the cap. */
    boolean run(Operations<?> operations) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        // Tables are built on first use, and that time must not be taken from the warm-up.
        ColdStart.sink = operations.runNext();
        long start = System.nanoTime();
        long quietSince = start;
        long compiled = jit == null ? 0 : jit.getTotalCompilationTime();
        for (long now = start; now - quietSince < quiet.toNanos(); ) {
            if (now - start >= cap.toNanos()) {
                return false;
            }
            now = runUntil(operations, now + GLANCE_NANOS);
            long total = jit == null ? 0 : jit.getTotalCompilationTime();
            if (total - compiled > TRIFLE_MILLIS) {
                compiled = total;
                quietSince = now;
            }
        }
        return true;
    }

    private static long runUntil(Operations<?> operations, long deadline) {
        long now;
        do {
            ColdStart.sink = operations.runNext();
            now = System.nanoTime();
        } while (now < deadline);
        return now;
    }
}
