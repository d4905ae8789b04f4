package solitairebench.bench.child;

import java.lang.ref.Reference;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Runs a cell's first operations and its hardest in a given heap, of which a tenth is kept back. The reply is that
 * heap in bytes, as the JVM has rounded it.
 *
 * @param brief whether it is over before the optimising compiler would repay its time
 */
public record HeapTrial(Assignment cell, int mebibytes, int operations, boolean brief) implements Task<Long> {
    private static final int KIBIBYTES_SPARED_OF_A_MEBIBYTE = 102;

    @Override
    public Long run() {
        byte[][] spared = new byte[mebibytes][KIBIBYTES_SPARED_OF_A_MEBIBYTE << 10];
        try (Operations<?> sample = cell.prepare(index -> index < operations || index == cell.hardest())
                .get()) {
            IntStream.range(0, sample.count()).forEach(sample::run);
        } finally {
            Reference.reachabilityFence(spared);
        }
        return InspectJvm.bytes("MaxHeapSize");
    }

    /** A solver that catches the error and drops its memo would run, but not as it was timed. */
    @Override
    public List<String> jvmFlags() {
        return List.of(
                "-Xmx" + mebibytes + "m", "-XX:+ExitOnOutOfMemoryError", "-XX:TieredStopAtLevel=" + (brief ? 1 : 4));
    }
}
