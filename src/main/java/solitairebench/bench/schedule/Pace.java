package solitairebench.bench.schedule;

import java.time.Duration;
import solitairebench.bench.child.WarmUp;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.plan.Preset;

/**
 * How long a preset gives a run, and each fork in it.
 *
 * @param budget the time of the whole run
 * @param turns how many a paired fork takes
 * @param alone the iterations of a fork in a sequential run, which has {@code forksAlone} rounds
 */
record Pace(Duration budget, int mostRounds, int turns, WarmUp warmUp, Iterations alone, int forksAlone) {
    private static final Duration TURN = Duration.ofMillis(25);
    private static final double TURN_SECONDS = TURN.toMillis() / 1e3;

    static Pace of(Preset preset) {
        return switch (preset) {
            case SMOKE -> new Pace(Duration.ofHours(1), 1, 4, warmUp(20, 0, 0), alone(1, 1, 100), 1);
            case QUICK -> new Pace(Duration.ofMinutes(5), 12, 18, warmUp(100, 160, 1200), alone(2, 2, 200), 3);
            case FULL -> new Pace(Duration.ofMinutes(30), 30, 20, warmUp(250, 300, 2500), alone(3, 5, 500), 5);
        };
    }

    private static WarmUp warmUp(int coldMillis, int quietMillis, int capMillis) {
        return new WarmUp(Duration.ofMillis(coldMillis), Duration.ofMillis(quietMillis), Duration.ofMillis(capMillis));
    }

    private static Iterations alone(int warmups, int count, int millis) {
        return new Iterations(null, warmups, Duration.ofMillis(millis), count, Duration.ofMillis(millis));
    }

    /** A turn lasts at least one operation, so a slow cell needs fewer of them. */
    Iterations inTurns(double operationSeconds, int operations) {
        int count = (int) Math.ceil(turns * TURN_SECONDS / Math.max(TURN_SECONDS, operationSeconds));
        boolean slow = operationSeconds > TURN_SECONDS;
        if (slow && operations <= turns && count > 1) {
            // A few inputs of unequal difficulty must each be timed equally often.
            count = operations * Math.max(1, Math.round((float) count / operations));
        }
        // By the end of one very slow operation, the JIT has long finished.
        Duration quiet = operationSeconds > turns * TURN_SECONDS ? Duration.ZERO : warmUp.quiet();
        return new Iterations(
                new WarmUp(warmUp.cold(), quiet, warmUp.cap()), slow ? 1 : 2, TURN, Math.min(turns, count), TURN);
    }

    Iterations alone(double operationSeconds) {
        boolean slow = operationSeconds > alone.warmups() * alone.time().toMillis() / 1e3;
        return new Iterations(
                slow ? new WarmUp(warmUp.cold(), Duration.ZERO, Duration.ZERO) : warmUp,
                slow ? 1 : alone.warmups(),
                alone.time(),
                slow ? (alone.count() + 1) / 2 : alone.count(),
                alone.time());
    }
}
