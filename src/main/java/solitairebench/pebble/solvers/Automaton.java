package solitairebench.pebble.solvers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solitairebench.pebble.Board;
import solitairebench.strategy.Solver;

/**
 * No search: the answer is the cheapest cover of the board by {@link Pieces}, a shortest path through
 * {@link CoverGraph}.
 *
 * <p>Relative to the cheapest cover so far, the same few cost vectors keep recurring. Each becomes a state of a
 * deterministic automaton, so four cavities cost one lookup. Long regular runs make the states endless, so they are
 * built on demand and dropped when there are too many, as regular-expression engines do. They describe the pieces and
 * hold no board's answer, so {@code reset} keeps them. Pick it always.
 */
final class Automaton implements Solver<Board> {
    /** A symbol is one or four cavities under a marker bit. */
    private static final int SYMBOLS = 32;

    private static final int ONE_CAVITY = 0b10;
    private static final int FOUR_CAVITIES = 0b10000;
    private static final int MAX_STATES = 1 << 13;
    private static final long NOT_BUILT = 0;

    /** A state is the offset of its row of transitions. No row is at 0, so no transition is {@link #NOT_BUILT}. */
    private static final int START = SYMBOLS;

    private final CoverGraph graph = new CoverGraph(Pieces.ANY);
    private final List<int[]> costsOfStates = new ArrayList<>();
    private final Map<Costs, Integer> states = new HashMap<>();

    /** The change in cost in the high half, and the next state in the low half. */
    private long[] transitions = new long[64 * SYMBOLS];

    Automaton() {
        stateOf(graph.start());
    }

    @Override
    public double solve(Board board) {
        int state = START;
        long pebbles = 0;
        for (int done = 0; done < board.length(); done += Long.SIZE) {
            long cavities = board.word(done / Long.SIZE);
            int left = Math.min(Long.SIZE, board.length() - done);
            for (; left >= 4; left -= 4, cavities >>>= 4) {
                long transition = follow(state, FOUR_CAVITIES | ((int) cavities & 15));
                state = (int) transition;
                pebbles += transition >> Integer.SIZE;
            }
            for (; left > 0; left--, cavities >>>= 1) {
                long transition = follow(state, ONE_CAVITY | ((int) cavities & 1));
                state = (int) transition;
                pebbles += transition >> Integer.SIZE;
            }
        }
        return (double) pebbles;
    }

    private long follow(int state, int symbol) {
        long transition = transitions[state + symbol];
        return transition != NOT_BUILT ? transition : build(state, symbol);
    }

    private long build(int state, int symbol) {
        int from = states.size() < MAX_STATES ? state : dropStatesBut(state);
        int to = from;
        long change = 0;
        for (int cavities = symbol; cavities > 1; cavities >>= 1) {
            long step = stepOnce(to, cavities & 1);
            to = (int) step;
            change += step >> Integer.SIZE;
        }
        transitions[from + symbol] = (change << Integer.SIZE) | to;
        return transitions[from + symbol];
    }

    private long stepOnce(int state, int pebble) {
        int entry = state + ONE_CAVITY + pebble;
        if (transitions[entry] == NOT_BUILT) {
            int[] costs = graph.read(costsOf(state), pebble);
            int change = costs[CoverGraph.BETWEEN_PIECES];
            for (int node = 0; node < costs.length; node++) {
                costs[node] -= costs[node] == CoverGraph.UNREACHED ? 0 : change;
            }
            int next = stateOf(costs);
            transitions[entry] = ((long) change << Integer.SIZE) | next;
        }
        return transitions[entry];
    }

    private int[] costsOf(int state) {
        return costsOfStates.get((state - START) / SYMBOLS);
    }

    private int stateOf(int[] costs) {
        int fresh = START + states.size() * SYMBOLS;
        Integer known = states.putIfAbsent(new Costs(costs), fresh);
        if (known != null) {
            return known;
        }
        costsOfStates.add(costs);
        if (fresh + SYMBOLS > transitions.length) {
            transitions = Arrays.copyOf(transitions, fresh + fresh / 2);
        }
        return fresh;
    }

    /** Returns the new number of the state that is kept. */
    private int dropStatesBut(int state) {
        int[] kept = costsOf(state);
        states.clear();
        costsOfStates.clear();
        Arrays.fill(transitions, NOT_BUILT);
        stateOf(graph.start());
        return stateOf(kept);
    }

    /** An array as a map key. */
    private static final class Costs {
        private final int[] values;

        Costs(int[] values) {
            this.values = values;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Costs costs && Arrays.equals(values, costs.values);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(values);
        }
    }
}
