package solitairebench.strategy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A puzzle's strategies, in order of preference: by default an input goes to the first that accepts it and suits its
 * shape.
 */
public record Catalogue<I>(List<Strategy<I>> strategies) {
    public Catalogue {
        strategies = List.copyOf(strategies);
        Set<String> ids = new HashSet<>();
        for (Strategy<I> strategy : strategies) {
            if (!ids.add(strategy.id())) {
                throw new IllegalArgumentException("the id '" + strategy.id() + "' is already taken; give it another");
            }
        }
    }

    public List<String> ids() {
        return strategies.stream().map(Strategy::id).toList();
    }

    public Optional<Strategy<I>> find(String id) {
        return strategies.stream().filter(strategy -> strategy.id().equals(id)).findFirst();
    }

    /** This catalogue with one more strategy, least preferred. */
    public Catalogue<I> plus(Strategy<I> strategy) {
        List<Strategy<I>> extended = new ArrayList<>(strategies);
        extended.add(strategy);
        return new Catalogue<>(extended);
    }

    /** A solver that gives each input to the most preferred strategy that can finish it. */
    public Solver<I> newSolver(int threads) {
        return new PreferredSolver<>(strategies, threads);
    }
}
