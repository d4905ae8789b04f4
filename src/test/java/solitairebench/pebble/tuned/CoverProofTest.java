package solitairebench.pebble.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.pebble.Board;
import solitairebench.verify.PebbleReference;

/**
 * Proves that no jump lowers the cost of the cheapest cover, on boards of every length. {@link Pieces} says
 * why that makes the cover the answer.
 *
 * <p>It follows any one cover of the board after a jump, and beside it the cheapest costs of the board before the jump,
 * relative to what that cover has paid. Costs above +1 are dropped and those below -1 are raised. Both can only
 * overestimate, so the argument stays sound, and there are finitely many situations to visit.
 */
class CoverProofTest {
    private static final int SLACK = 1;
    private static final int JUMP_LENGTH = 3;
    private static final char DROPPED = (char) (2 * SLACK + 1);

    /**
     * @param jumped how many of the jump's three cavities have been read
     * @param node where the cover of the board after the jump stands
     * @param before for each node, the relative cost of the board before the jump, plus {@link #SLACK}
     */
    private record Situation(int jumped, int node, String before) {}

    @ParameterizedTest(name = "{0} to {1}")
    @CsvSource({"110, 001", "011, 100"})
    void noJumpLowersTheCheapestCover(String before, String after) {
        assertThat(counterexample(new CoverGraph(Pieces.ANY), before, after)).isEmpty();
    }

    @Test
    void piecesWithoutPairsLeaningOnACoreAreRejected() {
        CostedRegex pairs = CostedRegex.row("").repeat("11", 1);
        CostedRegex broken = CostedRegex.anyOf(
                CostedRegex.row("0"),
                CostedRegex.row("1").costing(1),
                CostedRegex.row("011").costing(1).then(pairs),
                pairs.then("110").costing(1),
                Pieces.CORE.costing(1));
        var graph = new CoverGraph(broken);
        String board = counterexample(graph, "110", "001").orElseThrow();
        int[] costs = graph.start();
        for (int cavity = 0; cavity < board.length(); cavity++) {
            costs = graph.read(costs, board.charAt(cavity) - '0');
        }
        double fewest = new PebbleReference()
                .answer(Board.parse(board.replace('1', 'o').replace('0', '-')))
                .orElseThrow();
        assertThat(costs[CoverGraph.BETWEEN_PIECES]).as(board).isGreaterThan((int) fewest);
    }

    /** A shortest board on which the jump may lower the cover, if there is one. */
    private static Optional<String> counterexample(CoverGraph graph, String before, String after) {
        int[] start = graph.start();
        int[] nodes = IntStream.range(0, start.length)
                .filter(node -> node == CoverGraph.BETWEEN_PIECES || graph.canRead(node))
                .toArray();
        int[][][] edges = {edges(graph, nodes, 0), edges(graph, nodes, 1)};
        int[] first = Arrays.stream(nodes).map(node -> start[node]).toArray();
        Map<Situation, String> boards = new HashMap<>();
        Deque<Situation> open = new ArrayDeque<>();
        for (int node = 0; node < nodes.length; node++) {
            if (first[node] != CoverGraph.UNREACHED) {
                open.add(new Situation(0, node, relative(first, first[node])));
                boards.put(open.getLast(), "");
            }
        }
        while (!open.isEmpty()) {
            Situation now = open.remove();
            if (now.jumped == JUMP_LENGTH
                    && now.node == CoverGraph.BETWEEN_PIECES
                    && now.before.charAt(now.node) > SLACK) {
                return Optional.of(boards.get(now));
            }
            for (int[] choice : choices(now.jumped, before, after)) {
                int[] costs = read(now.before, edges[choice[0]]);
                int[] paid = edges[choice[1]][now.node];
                for (int node = 0; node < nodes.length; node++) {
                    if (paid[node] != CoverGraph.UNREACHED) {
                        var next = new Situation(choice[2], node, relative(costs, paid[node]));
                        if (!boards.containsKey(next)) {
                            boards.put(next, boards.get(now) + choice[0]);
                            open.add(next);
                        }
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** What the next cavity may be: before the jump, after it, and how much of the jump has then been read. */
    private static List<int[]> choices(int jumped, String before, String after) {
        List<int[]> choices = new ArrayList<>();
        if (jumped == 0 || jumped == JUMP_LENGTH) {
            choices.addAll(List.of(new int[] {0, 0, jumped}, new int[] {1, 1, jumped}));
        }
        if (jumped < JUMP_LENGTH) {
            choices.add(new int[] {before.charAt(jumped) - '0', after.charAt(jumped) - '0', jumped + 1});
        }
        return choices;
    }

    /** The cost of reading a cavity from each node to each, by the graph's own {@code read}. */
    private static int[][] edges(CoverGraph graph, int[] nodes, int pebble) {
        return Arrays.stream(nodes)
                .mapToObj(from -> {
                    int[] only = graph.start();
                    Arrays.setAll(only, node -> node == from ? 0 : CoverGraph.UNREACHED);
                    int[] next = graph.read(only, pebble);
                    return Arrays.stream(nodes).map(to -> next[to]).toArray();
                })
                .toArray(int[][]::new);
    }

    private static int[] read(String relative, int[][] edges) {
        int[] costs = new int[edges.length];
        Arrays.fill(costs, CoverGraph.UNREACHED);
        for (int from = 0; from < edges.length; from++) {
            for (int to = 0; to < edges.length && relative.charAt(from) != DROPPED; to++) {
                if (edges[from][to] != CoverGraph.UNREACHED) {
                    costs[to] = Math.min(costs[to], relative.charAt(from) - SLACK + edges[from][to]);
                }
            }
        }
        return costs;
    }

    private static String relative(int[] costs, int paid) {
        var text = new StringBuilder();
        for (int cost : costs) {
            text.append(cost > paid + SLACK ? DROPPED : (char) (Math.max(-SLACK, cost - paid) + SLACK));
        }
        return text.toString();
    }
}
