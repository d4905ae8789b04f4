package solitairebench.bench.plan;

import java.time.Duration;
import solitairebench.bench.child.WarmUp;

/**
 * How much evidence the cells of a workload get.
 *
 * @param turns how many turns a paired fork takes
 * @param coldTime how long each cold JVM is timed
 */
public record Effort(int turns, WarmUp warmUp, Sequential sequential, int coldJvms, Duration coldTime) {
    public static final Duration TURN = Duration.ofMillis(25);

    /** The schedule of {@code --sequential}. Warm-up and measuring iterations are equally long. */
    public record Sequential(int forks, int warmups, int iterations, int iterationMillis) {}

    public Effort withTwiceTheTurns() {
        return new Effort(2 * turns, warmUp, sequential, coldJvms, coldTime);
    }

    /** An operation this long makes a fork cost several of the usual. */
    private boolean isCostly(double operationSeconds) {
        return operationSeconds > 2.0 * turns * TURN.toMillis() / 1e3;
    }

    /** An iteration lasts at least one operation, so a slow cell needs fewer of them. */
    Iterations inTurns(double operationSeconds, int operations) {
        double turnSeconds = TURN.toMillis() / 1e3;
        int count = (int) Math.ceil(turns * turnSeconds / Math.max(turnSeconds, operationSeconds));
        if (operationSeconds > turnSeconds && operations <= turns && !isCostly(operationSeconds)) {
            // A few inputs of unequal difficulty must each be timed equally often.
            count = operations * Math.max(1, Math.round((float) count / operations));
        }
        return new Iterations(isCostly(operationSeconds) ? null : warmUp, 1, TURN, Math.min(turns, count), TURN);
    }

    Iterations alone(double operationSeconds) {
        Duration time = Duration.ofMillis(sequential.iterationMillis);
        return 1000 * operationSeconds > sequential.warmups * sequential.iterationMillis
                ? new Iterations(null, 1, time, (sequential.iterations + 1) / 2, time)
                : new Iterations(WarmUp.FIRST_OPERATION, sequential.warmups, time, sequential.iterations, time);
    }
}
