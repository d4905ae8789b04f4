package solitairebench.strategy;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Delegates each input to the first strategy that accepts and suits it, building each solver on first use. */
final class PreferredSolver<I> implements Solver<I> {
    private final List<Strategy<I>> strategies;
    private final int threads;
    /** The solvers are kept by identity, as the first hash of a record would take longer than a deal. */
    private final IdentityHashMap<Strategy<I>, Solver<I>> solvers = new IdentityHashMap<>();

    PreferredSolver(List<Strategy<I>> strategies, int threads) {
        this.strategies = strategies;
        this.threads = threads;
    }

    @Override
    public double solve(I input) {
        String refusal = "no strategy is available";
        boolean tried = false;
        for (int place = 0; place < 2 * strategies.size(); place++) {
            Strategy<I> strategy = strategies.get(place % strategies.size());
            // The strategies that the input does not suit come after all the others.
            if (suits(strategy, input) != (place < strategies.size())) {
                continue;
            }
            Optional<String> declined = strategy.declines(input);
            if (declined.isEmpty()) {
                try {
                    return solverOf(strategy).solve(input);
                } catch (GaveUpException e) {
                    refusal = tried ? refusal : strategy.id() + " gave up: " + e.getMessage();
                    tried = true;
                    // A table too large for the heap does not rule out a hash map, which needs the room.
                    close();
                }
            } else if (!tried) {
                refusal = strategy.id() + " declines it: " + declined.get();
            }
        }
        throw new GaveUpException(refusal);
    }

    private boolean suits(Strategy<I> strategy, I input) {
        return !(strategy instanceof Specialist<I> specialist) || specialist.suits(input);
    }

    private Solver<I> solverOf(Strategy<I> strategy) {
        Solver<I> solver = solvers.get(strategy);
        if (solver == null) {
            solver = strategy.newSolver(threads);
            solvers.put(strategy, solver);
        }
        return solver;
    }

    @Override
    public void reset() {
        for (Solver<I> solver : solvers.values()) {
            solver.reset();
        }
    }

    @Override
    public void close() {
        for (Solver<I> solver : solvers.values()) {
            solver.close();
        }
        solvers.clear();
    }
}
