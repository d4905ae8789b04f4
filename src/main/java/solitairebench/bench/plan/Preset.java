package solitairebench.bench.plan;

import java.time.Duration;
import java.util.Locale;
import solitairebench.bench.child.WarmUp;

/** How much evidence a run gathers. */
public enum Preset {
    SMOKE(1, 1, 0),
    QUICK(3, 12, 350),
    FULL(3, 30, 2460);

    private final int fewestRounds;
    private final int mostRounds;
    private final int seconds;

    Preset(int fewestRounds, int mostRounds, int seconds) {
        this.fewestRounds = fewestRounds;
        this.mostRounds = mostRounds;
        this.seconds = seconds;
    }

    /** The rounds that are run whatever the clock says. */
    public int fewestRounds() {
        return fewestRounds;
    }

    public int mostRounds() {
        return mostRounds;
    }

    /** How long after the start of the run its further rounds must end. */
    public Duration time() {
        return Duration.ofSeconds(seconds);
    }

    boolean studiesScale() {
        return this == FULL;
    }

    Effort effort(boolean scaleOnly) {
        return switch (this) {
            case SMOKE ->
                new Effort(4, WarmUp.FIRST_OPERATION, new Effort.Sequential(1, 1, 1, 100), 1, Duration.ofMillis(20));
            case QUICK ->
                new Effort(12, warmUp(160, 1200), new Effort.Sequential(3, 2, 2, 200), 3, Duration.ofMillis(100));
            case FULL ->
                scaleOnly
                        ? new Effort(
                                20, warmUp(160, 1200), new Effort.Sequential(3, 2, 3, 500), 1, Duration.ofMillis(100))
                        : new Effort(
                                20, warmUp(400, 2500), new Effort.Sequential(5, 3, 5, 500), 5, Duration.ofMillis(250));
        };
    }

    private static WarmUp warmUp(int quietMillis, int capMillis) {
        return new WarmUp(Duration.ofMillis(quietMillis), Duration.ofMillis(capMillis));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
