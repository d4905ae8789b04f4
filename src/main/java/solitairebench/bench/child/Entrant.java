package solitairebench.bench.child;

import java.io.Serializable;
import solitairebench.results.Side;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;

/** A strategy as the launcher knows it, without its code. */
public record Entrant(String puzzle, String id, String description, boolean parallel, Origin origin, Side side)
        implements Serializable {
    public static Entrant of(Suite<?> suite, Strategy<?> strategy, Origin origin) {
        return new Entrant(
                suite.puzzle().name(), strategy.id(), strategy.description(), strategy.parallel(), origin, Side.NONE);
    }

    public Entrant on(Side other) {
        return new Entrant(puzzle, id, description, parallel, origin, other);
    }

    public boolean sharesIdWith(Entrant other) {
        return puzzle.equals(other.puzzle) && id.equals(other.id);
    }
}
