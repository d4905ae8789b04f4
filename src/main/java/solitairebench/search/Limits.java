package solitairebench.search;

import java.util.Optional;

/** Holds a solver to the limits that its strategy states. */
public final class Limits {
    private Limits() {}

    /**
     * Takes the strategy's reason to decline an input, if any. A solver that went on regardless would return a wrong
     * number.
     */
    public static void require(Optional<String> declined) {
        if (declined.isPresent()) {
            throw new IllegalArgumentException(declined.get());
        }
    }
}
