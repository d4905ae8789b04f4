package solitairebench.bench.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Orders operations so that every prefix is about as hard as the whole, since a slow strategy sees only a prefix. */
final class PrefixOrder {
    private PrefixOrder() {}

    /** The indices, each next one being whichever brings the running total closest to its share of the whole. */
    static List<Integer> of(int[] difficulty) {
        NavigableMap<Double, Deque<Integer>> left = new TreeMap<>();
        for (int i = 0; i < difficulty.length; i++) {
            left.computeIfAbsent((double) difficulty[i], unseen -> new ArrayDeque<>())
                    .add(i);
        }
        double mean = Arrays.stream(difficulty).average().orElse(0);
        List<Integer> order = new ArrayList<>();
        double owed = 0;
        while (!left.isEmpty()) {
            owed += mean;
            double below = Objects.requireNonNullElse(left.floorKey(owed), left.firstKey());
            double above = Objects.requireNonNullElse(left.ceilingKey(owed), left.lastKey());
            double chosen = owed - below <= above - owed ? below : above;
            Deque<Integer> equals = requireNonNull(left.get(chosen));
            order.add(equals.remove());
            if (equals.isEmpty()) {
                left.remove(chosen);
            }
            owed -= chosen;
        }
        return order;
    }
}
