package solitairebench.pebble.tuned;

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
 * built on demand and dropped when there are too many, as regular-expression engines do. Where that happens too often,
 * {@link DirectCover} takes over for a stretch. States describe the pieces and hold no board's answer, so {@code reset}
 * keeps them. Pick it always.
 */
public final class Automaton implements Solver<Board> {
    /** A symbol is one or four cavities under a marker bit. */
    private static final int SYMBOLS = 32;

    private static final int ONE_CAVITY = 0b10;
    private static final int FOUR_CAVITIES = 0b10000;
    private static final int MAX_STATES = 1 << 13;

    /** Where a transition leads until it is built. This state's own transitions never are, so it is a trap. */
    private static final int NOT_BUILT = 0;

    private static final int START = 1;

    /** If the states fill up within this many cavities, a stretch is read without them. */
    private static final int TOO_SOON = 1 << 19;

    /** A multiple of 64. */
    private static final int STRETCH = 1 << 22;

    private final CoverGraph graph = new CoverGraph(Pieces.ANY);
    private final List<int[]> costsOfStates = new ArrayList<>();
    private final Map<Costs, Integer> states = new HashMap<>();

    /** The next state is indexed by state and symbol. Each lookup waits for the last, so these are kept small enough for the cache. */
    private char[] targets = new char[64 * SYMBOLS];

    /** The change in the cheapest cover's cost is indexed by state and symbol. */
    private int[] changes = new int[targets.length];

    /** The cavities read since the states were last dropped, up to the board in hand. */
    private long sinceDrop;

    private @Nullable DirectCover direct;

    public Automaton() {
        stateOf(graph.start());
    }

    @Override
    public double solve(Board board) {
        int state = START;
        int pebbles = 0;
        for (int done = 0; done < board.length(); ) {
            long cavities = board.word(done / Long.SIZE);
            int count = Math.min(Long.SIZE, board.length() - done);
            long step = follow(state, cavities, count);
            if (targetOf(step) == NOT_BUILT) {
                if (states.size() + count <= MAX_STATES) {
                    buildAlong(state, cavities, count);
                    step = follow(state, cavities, count);
                } else {
                    count = sinceDrop + done < TOO_SOON ? Math.min(STRETCH, board.length() - done) : 0;
                    step = dropStates(state, board, done, count);
                }
            }
            state = targetOf(step);
            pebbles += changeOf(step);
            done += count;
        }
        sinceDrop += board.length();
        return pebbles;
    }

    /** Where some cavities lead, and how they change the cheapest cover's cost, in one word. */
    private static long step(int target, int change) {
        return ((long) change << Integer.SIZE) | target;
    }

    private static int targetOf(long step) {
        return (int) step;
    }

    private static int changeOf(long step) {
        return (int) (step >> Integer.SIZE);
    }

    /** Builds nothing, because these loops were measured to compile to slower code with a call in them. */
    private long follow(int from, long word, int count) {
        int state = from;
        int sum = 0;
        long cavities = word;
        int left = count;
        for (; left >= 4; left -= 4, cavities >>>= 4) {
            int entry = entry(state, FOUR_CAVITIES | ((int) cavities & 15));
            state = targets[entry];
            sum += changes[entry];
        }
        for (; left > 0; left--, cavities >>>= 1) {
            int entry = entry(state, ONE_CAVITY | ((int) cavities & 1));
            state = targets[entry];
            sum += changes[entry];
        }
        return step(state, sum);
    }

    private void buildAlong(int from, long word, int count) {
        int state = from;
        for (int done = 0, width; done < count; done += width) {
            width = count - done >= 4 ? 4 : 1;
            int symbol = (1 << width) | ((int) (word >>> done) & ((1 << width) - 1));
            if (targets[entry(state, symbol)] == NOT_BUILT) {
                build(state, symbol);
            }
            state = targets[entry(state, symbol)];
        }
    }

    private void build(int from, int symbol) {
        int to = from;
        int sum = 0;
        for (int cavities = symbol; cavities > 1; cavities >>= 1) {
            int entry = entry(to, ONE_CAVITY | (cavities & 1));
            if (targets[entry] == NOT_BUILT) {
                buildStep(entry, graph.read(costsOf(to), cavities & 1));
            }
            to = targets[entry];
            sum += changes[entry];
        }
        targets[entry(from, symbol)] = (char) to;
        changes[entry(from, symbol)] = sum;
    }

    private void buildStep(int entry, int[] costs) {
        long step = stepTo(costs);
        targets[entry] = (char) targetOf(step);
        changes[entry] = changeOf(step);
    }

    /** Makes the costs relative to the cheapest cover, which makes them a state. */
    private long stepTo(int[] costs) {
        int cheapest = costs[CoverGraph.BETWEEN_PIECES];
        for (int node = 0; node < costs.length; node++) {
            costs[node] -= costs[node] == CoverGraph.UNREACHED ? 0 : cheapest;
        }
        return step(stateOf(costs), cheapest);
    }

    private static int entry(int state, int symbol) {
        return (state * SYMBOLS) | symbol;
    }

    private int[] costsOf(int state) {
        return costsOfStates.get(state - START);
    }

    private int stateOf(int[] costs) {
        int fresh = START + states.size();
        Integer known = states.putIfAbsent(new Costs(costs), fresh);
        if (known != null) {
            return known;
        }
        costsOfStates.add(costs);
        if (entry(fresh, 0) == targets.length) {
            targets = Arrays.copyOf(targets, SYMBOLS * (fresh + fresh / 2));
            changes = Arrays.copyOf(changes, targets.length);
        }
        return fresh;
    }

    /** Reads {@code count} cavities without states, which may be none, and starts the states afresh from there. */
    private long dropStates(int state, Board board, int from, int count) {
        int[] costs = costsOf(state);
        if (count > 0) {
            direct = direct == null ? new DirectCover(graph) : direct;
            costs = direct.read(costs, board, from, from + count);
        }
        states.clear();
        costsOfStates.clear();
        Arrays.fill(targets, (char) NOT_BUILT);
        stateOf(graph.start());
        sinceDrop = -((long) from + count);
        return stepTo(costs);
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
