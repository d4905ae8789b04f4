package solitairebench.bench.child;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.results.RunInfo;

/**
 * Runs a cell's first operations and its hardest in a given heap, of which a tenth is kept back. The reply is that heap
 * in bytes, as the JVM has rounded it.
 *
 * @param operationSeconds the time of one in a roomy heap
 */
public record HeapTrial(CellSpec cell, int mebibytes, double operationSeconds) implements Task<Long> {
    private static final int KIBIBYTES_SPARED_OF_A_MEBIBYTE = 102;
    private static final double SAMPLE_SECONDS = 0.05;

    /** Below this, a trial is over before the optimising compiler would repay its time. */
    private static final double BRIEF_SECONDS = 0.5;

    private static final String THRASHING = "The collector takes most of the time";

    /** What a JVM prints as it ends for want of heap, at its start or later. */
    private static final List<String> SIGNS_OF_WANT =
            List.of("java.lang.OutOfMemoryError", "Error occurred during initialization of VM", THRASHING);

    /** Whether a trial stopped because its heap was too small. A solver gives up when it sees that for itself. */
    public static boolean lackedHeap(StopException stop) {
        return stop.status() == RunInfo.Status.GAVE_UP
                || Stream.concat(Stream.of(stop.reason()), stop.details().stream())
                        .anyMatch(line -> SIGNS_OF_WANT.stream().anyMatch(line::contains));
    }

    @Override
    public Long run() {
        endIfThrashing();
        byte[][] spared = new byte[mebibytes][KIBIBYTES_SPARED_OF_A_MEBIBYTE << 10];
        int operations = (int) (SAMPLE_SECONDS / operationSeconds);
        IntPredicate wanted = index -> index < operations || index == cell.hardest();
        try (Operations<?> sample = cell.prepare(wanted).get()) {

            IntStream.range(0, sample.count()).forEach(sample::run);
        } finally {
            Reference.reachabilityFence(spared);
        }
        return InspectJvm.bytes("MaxHeapSize");
    }

    private void endIfThrashing() {
        List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
        long start = System.nanoTime();
        var watcher = new Thread(() -> {
            LockSupport.parkNanos((long) (1e9 * (5 + 10 * operationSeconds)));
            while (2_000_000
                            * collectors.stream()
                                    .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                                    .sum()
                    < System.nanoTime() - start) {
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
            System.out.println(THRASHING);
            Runtime.getRuntime().halt(1);
        });
        watcher.setDaemon(true);
        watcher.start();
    }

    /** A solver that catches the error and drops its memo would run, but not as it was timed. */
    @Override
    public List<String> jvmFlags() {
        return List.of(
                "-Xmx" + mebibytes + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:TieredStopAtLevel=" + (operationSeconds < BRIEF_SECONDS ? 1 : 4));
    }
}
