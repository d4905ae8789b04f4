package solitairebench.layouts.studying;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.recurrence.Recurrence;

/**
 * Finds a rival that keeps results from one operation to the next. Timing it on fresh inputs cannot, if a workload has few
 * different ones. Such a rival has a field that solving fills and that then stays the same, and it is too fast to be searching.
 */
public final class KeptResults {
    private static final int MOST_INPUTS = 4;
    private static final long TIMED_NANOS = 100_000_000;

    /** A search that solves each position takes longer than this for one. */
    private static final double FASTEST_NANOS = 0.5;

    private KeptResults() {}

    /** The {@code driver} must have a class loader of its own, which has solved nothing yet. */
    public static Optional<String> of(Driver driver, Supplier<Recurrence<Object>> factory, InputSample sample) {
        List<SearchResult> inputs = sample.inputs().stream().limit(MOST_INPUTS).toList();
        List<Object> made =
                inputs.stream().map(one -> driver.inputOf(one.input())).toList();
        return driver.run(() -> "the plug-in", () -> {
            try {
                Recurrence<Object> rival = factory.get();
                return settledField(driver, rival, made)
                        .filter(field -> bestNanos(rival, made.get(0))
                                < FASTEST_NANOS * inputs.get(0).positions())
                        .map(
                                field -> "it keeps results in the field " + field
                                        + " from one operation to the next, so it would be timed for a look-up; clear that field when it takes a new input");
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError failed) {
                // The checks that follow meet the same failure, and report it.
                return Optional.empty();
            }
        });
    }

    private static Optional<String> settledField(Driver driver, Recurrence<Object> rival, List<Object> inputs) {
        Map<String, Long> atFirst = stateOf(driver, rival);
        inputs.forEach(input -> Driver.answerOf(rival, input));
        Map<String, Long> settled = stateOf(driver, rival);
        settled.entrySet().removeAll(atFirst.entrySet());
        for (Object input : inputs) {
            Driver.answerOf(rival, input);
            settled.entrySet().retainAll(stateOf(driver, rival).entrySet());
        }
        return settled.keySet().stream().findFirst();
    }

    private static Map<String, Long> stateOf(Driver driver, Recurrence<Object> rival) {
        Predicate<@Nullable Object> mayHoldResults = value -> value != null
                && !(value instanceof Number || value instanceof CharSequence || value instanceof Boolean);
        Map<String, Long> state = Fingerprint.ofFields(rival.getClass(), rival, mayHoldResults);
        state.putAll(Fingerprint.ofFields(driver.load(driver.code.marked()), null, mayHoldResults));
        return state;
    }

    private static long bestNanos(Recurrence<Object> rival, Object input) {
        long best = Long.MAX_VALUE;
        for (long end = System.nanoTime() + TIMED_NANOS, start = System.nanoTime();
                start < end;
                start = System.nanoTime()) {
            Driver.answerOf(rival, input);
            best = Math.min(best, System.nanoTime() - start);
        }
        return best;
    }
}
