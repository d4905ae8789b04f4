package solitairebench.bench.schedule;

import java.time.Duration;

/** A run's time. */
public interface Clock {
    Duration elapsed();

    /** The part of that in which the run was stopped, as by Ctrl-Z or a closed lid. */
    Duration suspended();

    default Duration awake() {
        return elapsed().minus(suspended());
    }
}
