package solitairebench.bench.plan;

import java.util.Locale;

/** How much evidence a run gathers. */
public enum Preset {
    SMOKE,
    QUICK,
    FULL;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
