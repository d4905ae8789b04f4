package solitairebench.bench.measure;

import java.util.Optional;
import java.util.function.IntFunction;

/**
 * Searches upwards for a heap, in MiB, that works. What a solver retains surely fails, and no rung is much above what
 * has failed, so the result is at most one and a half times the smallest that works, plus 2.
 */
final class HeapLadder {
    /** What a JVM needs with next to nothing in it. */
    private static final int BARE = 8;

    private static final double STEP = 1.3;

    private HeapLadder() {}

    /** A table that doubles needs room beside its old self, so what the solver {@code discarded} counts in part. */
    static <T> Optional<T> climb(int retained, int discarded, int most, IntFunction<Optional<T>> trial) {
        double guess = Math.min(1.5 * retained, 1.15 * (retained + Math.min(retained, discarded) / 2.0));
        for (int rung = even(guess + BARE); rung <= most; rung = even(rung * STEP)) {
            Optional<T> outcome = trial.apply(rung);
            if (outcome.isPresent()) {
                return outcome;
            }
        }
        return Optional.empty();
    }

    /** The JVM rounds its heap to at least 2 MiB. */
    private static int even(double mebibytes) {
        return 2 * (int) (mebibytes / 2);
    }
}
