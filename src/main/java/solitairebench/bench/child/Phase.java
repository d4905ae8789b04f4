package solitairebench.bench.child;

/** The steps of a fork that takes turns. It waits at the {@link Turnstile} before each. */
public enum Phase {
    /** Building the solver and its first operations, which are timed. A fork without a warm-up has none. */
    COLD_START,
    /** Running until the JIT is quiet, which is not timed. */
    WARM_UP,
    /** One of JMH's measured iterations. */
    TURN,
    /** Shutting down, which would disturb a rival's last turn. */
    END
}
