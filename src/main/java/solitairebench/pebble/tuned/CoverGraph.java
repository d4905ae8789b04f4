package solitairebench.pebble.tuned;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A graph whose walks from {@link #BETWEEN_PIECES} back to it are the covers of a board. Reading a cavity takes a
 * vector of cheapest costs, one for each node, to the next.
 */
final class CoverGraph {
    static final int BETWEEN_PIECES = 0;
    static final int UNREACHED = Integer.MAX_VALUE;

    /** A node's links are its edges that read nothing, as pairs of a target and a cost. */
    private int[][] links = {};

    /** The edges that read an empty cavity, and those that read a pebble, as pairs of a source and a target. */
    private final int[][] reads = {{}, {}};

    CoverGraph(CostedRegex piece) {
        addNode();
        link(piece.addTo(this, BETWEEN_PIECES), BETWEEN_PIECES, 0);
    }

    int addNode() {
        links = Arrays.copyOf(links, links.length + 1);
        links[links.length - 1] = new int[0];
        return links.length - 1;
    }

    void link(int from, int to, int cost) {
        links[from] = withPair(links[from], to, cost);
    }

    /** Returns a new node, linked from {@code from}. */
    int addStep(int from, int cost) {
        int to = addNode();
        link(from, to, cost);
        return to;
    }

    /** Returns the end of a new path that reads these cavities. */
    int addRow(int from, String cavities) {
        int end = from;
        for (int i = 0; i < cavities.length(); i++) {
            int pebble = cavities.charAt(i) - '0';
            int to = addNode();
            reads[pebble] = withPair(reads[pebble], end, to);
            end = to;
        }
        return end;
    }

    /** The costs before the first cavity. */
    int[] start() {
        int[] costs = unreached();
        reach(costs, BETWEEN_PIECES, 0);
        return costs;
    }

    /** The costs after one more cavity, which holds 0 or 1 pebbles. */
    int[] read(int[] costs, int pebble) {
        int[] next = unreached();
        int[] edges = reads[pebble];
        for (int i = 0; i < edges.length; i += 2) {
            reach(next, edges[i + 1], costs[edges[i]]);
        }
        return next;
    }

    /**
     * Returns what {@link #read} does from each node, as pairs of a target and a cost. They lead only to nodes that can read,
     * and stop at {@link #BETWEEN_PIECES}, whose own pairs begin the next piece. That keeps them few.
     */
    int[][] steps(int pebble) {
        int[][] steps = new int[links.length][0];
        int[] fromBetween = start();
        int[] edges = reads[pebble];
        for (int i = 0; i < edges.length; i += 2) {
            if (edges[i] != BETWEEN_PIECES) {
                addSteps(steps, edges[i], edges[i + 1], 0);
            }
            if (fromBetween[edges[i]] != UNREACHED) {
                addSteps(steps, BETWEEN_PIECES, edges[i + 1], fromBetween[edges[i]]);
            }
        }
        return steps;
    }

    private void addSteps(int[][] steps, int source, int node, int cost) {
        if (node == BETWEEN_PIECES || canRead(node)) {
            steps[source] = withPair(steps[source], node, cost);
        }
        for (int i = 0; node != BETWEEN_PIECES && i < links[node].length; i += 2) {
            addSteps(steps, source, links[node][i], cost + links[node][i + 1]);
        }
    }

    boolean canRead(int node) {
        return Arrays.stream(reads)
                .anyMatch(edges -> IntStream.range(0, edges.length / 2).anyMatch(edge -> edges[2 * edge] == node));
    }

    /** Returns the costs after every link has been followed. */
    int[] completed(int[] costs) {
        int[] all = unreached();
        for (int node = 0; node < costs.length; node++) {
            reach(all, node, costs[node]);
        }
        return all;
    }

    private void reach(int[] costs, int node, int cost) {
        if (cost < costs[node]) {
            costs[node] = cost;
            int[] edges = links[node];
            for (int i = 0; i < edges.length; i += 2) {
                reach(costs, edges[i], cost + edges[i + 1]);
            }
        }
    }

    private int[] unreached() {
        int[] costs = new int[links.length];
        Arrays.fill(costs, UNREACHED);
        return costs;
    }

    private static int[] withPair(int[] pairs, int first, int second) {
        int[] extended = Arrays.copyOf(pairs, pairs.length + 2);
        extended[pairs.length] = first;
        extended[pairs.length + 1] = second;
        return extended;
    }
}
