package solitairebench.bench.plan;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import solitairebench.bench.child.WarmUp;

/**
 * What each fork of a cell runs.
 *
 * @param warmUp what precedes JMH's warm-up iterations, if anything
 */
public record Iterations(@Nullable WarmUp warmUp, int warmups, Duration warmupTime, int count, Duration time) {
    /** How long a fork is set to run for, if an operation takes so long. */
    public double seconds(double operationSeconds) {
        return (warmUp == null ? 0 : warmUp.cap().toMillis() / 1e3)
                + warmups * (warmupTime.toMillis() / 1e3 + operationSeconds)
                + count * (time.toMillis() / 1e3 + operationSeconds);
    }
}
