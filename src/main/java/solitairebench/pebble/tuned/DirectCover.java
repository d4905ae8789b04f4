package solitairebench.pebble.tuned;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import solitairebench.pebble.Board;

/**
 * Steps one vector of costs in place, eight cavities at a time, without {@link Automaton}'s states. That is tens of
 * times slower than looking a state up, but many times faster than building one that is never seen again.
 */
final class DirectCover {

    private final CoverGraph graph;

    /** These tables hold {@link CoverGraph#steps} for one cavity and, built on first use, for eight. */
    private final int[][][] byCavity;

    private final int[][][] byEight = new int[1 << Byte.SIZE][0][];

    DirectCover(CoverGraph graph) {
        this.graph = graph;
        this.byCavity = new int[][][] {graph.steps(0), graph.steps(1)};
    }

    /** The costs after the cavities from {@code from}, which is a multiple of eight, up to {@code to}. */
    int[] read(int[] start, Board board, int from, int to) {
        int[] costs = start.clone();
        int[] spare = new int[costs.length];
        for (int cavity = from; cavity < to; ) {
            int eight = (int) (board.word(cavity / Long.SIZE) >>> cavity) & 0xFF;
            boolean whole = to - cavity >= Byte.SIZE;
            int[] next = step(costs, whole ? stepsOf(eight, costs.length) : byCavity[eight & 1], spare);
            spare = costs;
            costs = next;
            cavity += whole ? Byte.SIZE : 1;
        }
        return graph.completed(costs);
    }

    private int[][] stepsOf(int eight, int nodes) {
        if (byEight[eight].length == 0) {
            byEight[eight] = IntStream.range(0, nodes)
                    .mapToObj(source -> stepsFrom(source, eight, nodes))
                    .toArray(int[][]::new);
        }
        return byEight[eight];
    }

    private int[] stepsFrom(int source, int eight, int nodes) {
        int[] costs = new int[nodes];
        Arrays.fill(costs, CoverGraph.UNREACHED);
        costs[source] = 0;
        for (int cavity = 0; cavity < Byte.SIZE; cavity++) {
            costs = step(costs, byCavity[(eight >>> cavity) & 1], new int[nodes]);
        }
        var steps = new IntArrayList();
        for (int target = 0; target < nodes; target++) {
            if (costs[target] < CoverGraph.UNREACHED) {
                steps.add(target);
                steps.add(costs[target]);
            }
        }
        return steps.toIntArray();
    }

    private static int[] step(int[] costs, int[][] steps, int[] next) {
        Arrays.fill(next, CoverGraph.UNREACHED);
        for (int source = 0; source < costs.length; source++) {
            int cost = costs[source];
            if (cost < CoverGraph.UNREACHED) {
                int[] pairs = steps[source];
                for (int i = 0; i < pairs.length; i += 2) {
                    next[pairs[i]] = Math.min(next[pairs[i]], cost + pairs[i + 1]);
                }
            }
        }
        return next;
    }
}
