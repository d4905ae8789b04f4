package solitairebench.bench;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How much evidence a run gathers. */
@SuppressWarnings("ImmutableEnumChecker") // An effort is a record of ints.
public enum Preset {
    SMOKE(new Effort(1, 1, 1, 100, 1, 20), null),
    QUICK(new Effort(3, 2, 2, 200, 2, 150), null),
    FULL(new Effort(5, 3, 5, 500, 5, 1000), new Effort(3, 2, 3, 500, 1, 500));

    /** The measurements of one cell. Warm-up and measuring iterations are equally long. */
    record Effort(int forks, int warmups, int iterations, int iterationMillis, int coldJvms, int coldMillis) {
        /** An iteration lasts at least one operation, so one that outlasts the whole warm-up needs fewer of them. */
        Effort forOperationOf(double seconds) {
            return 1000 * seconds > warmups * iterationMillis
                    ? new Effort(forks, 1, (iterations + 1) / 2, iterationMillis, coldJvms, coldMillis)
                    : this;
        }
    }

    private final Effort main;
    private final @Nullable Effort scale;

    Preset(Effort main, @Nullable Effort scale) {
        this.main = main;
        this.scale = scale;
    }

    boolean studiesScale() {
        return scale != null;
    }

    Effort effort(boolean scaleOnly) {
        return scaleOnly && scale != null ? scale : main;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
