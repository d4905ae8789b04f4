package solitairebench.layouts.studying;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Order;
import solitairebench.layouts.description.Parameter;

/** What the calls of a recurrence have shown so far, which decides the loops that can be written for it. */
final class Calls {
    /** Fewer masks than this make too few blocks to share out. */
    private static final int SMALLEST_MASK = 256;

    /** The parameters that one call raises and those that it lowers, each as a set of bits. */
    private record Direction(int raised, int lowered) {
        boolean changes(int parameter) {
            return (((raised | lowered) >> parameter) & 1) != 0;
        }

        /** Whether it leads to a position that a loop in this direction has yet to reach. */
        boolean goesAhead(Order.Loop loop) {
            return (((loop.descending() ? lowered : raised) >> loop.parameter()) & 1) != 0;
        }
    }

    private final int parameters;
    private final LongSet steps = new LongOpenHashSet();
    private final LongSummaryStatistics[] seen;
    private final double[] widest;
    private final long[] reach;
    private final BitSet entered = new BitSet();
    private int gainsBits;
    private int losesBits;
    private int noMasks;
    private boolean withoutRanges;
    private final List<Parameter> key;

    Calls(List<Method> marked) {
        this.key = marked.get(0).key();
        this.parameters = marked.size() == 1 ? Math.min(marked.get(0).key().size(), Integer.SIZE) : 0;
        this.seen =
                Stream.generate(LongSummaryStatistics::new).limit(parameters).toArray(LongSummaryStatistics[]::new);
        this.reach = new long[parameters];
        this.widest = new double[parameters];
    }

    void note(long[] caller, long[] callee, KeyRanges ranges) {
        long step = 0;
        for (int i = 0; i < parameters; i++) {
            step |= (callee[i] > caller[i] ? 1L << i : 0) | (callee[i] < caller[i] ? 1L << (Integer.SIZE + i) : 0);
            reach[i] = Math.max(reach[i], Math.abs(callee[i] - caller[i]));
            gainsBits |= (callee[i] & ~caller[i]) != 0 ? 1 << i : 0;
            losesBits |= (caller[i] & ~callee[i]) != 0 ? 1 << i : 0;
            if (!ranges.isKnown()) {
                seen[i].accept(caller[i]);
                seen[i].accept(callee[i]);
            }
        }
        steps.add(step);
        withoutRanges |= !ranges.isKnown();
    }

    void noteEntered(int caller) {
        entered.set(caller);
    }

    /** Whether any workload has called the method that has this place among those that lead to the search. */
    boolean wasEntered(int caller) {
        return entered.get(caller);
    }

    void noteRanges(KeyRanges ranges) {
        for (int i = 0; i < parameters && ranges.isKnown(); i++) {
            widest[i] = Math.max(widest[i], ranges.extent(i));
            noMasks |= ranges.first[i] == 0 && Long.bitCount(ranges.last[i] + 1) == 1 ? 0 : 1 << i;
        }
    }

    /** Whether some search began where no ranges were given. */
    boolean lackedRanges() {
        return withoutRanges;
    }

    /** The values that a parameter had there. */
    String seen(int parameter) {
        return seen[parameter].getMin() + " to " + seen[parameter].getMax();
    }

    double extent(Order.Loop loop) {
        return widest[loop.parameter()];
    }

    private List<Direction> steps() {
        return steps.longStream()
                .mapToObj(step -> new Direction((int) step, (int) (step >> Integer.SIZE)))
                .toList();
    }

    /** An order for each pair of an outer and an inner loop that has one, with those that keep to the key's order first. */
    List<Order> orders() {
        List<Order> orders = new ArrayList<>();
        for (int inner = parameters - 1; inner >= 0; inner--) {
            for (int outer = 0; outer < parameters; outer++) {
                if (key.get(outer).isWhole()) {
                    order(outer, inner).ifPresent(orders::add);
                }
            }
        }
        return orders;
    }

    /**
     * Nests the loops from the outside in. The next is over the first parameter that the calls change in one direction
     * only, leaving out the calls that an outer loop has already put behind it.
     */
    private Optional<Order> order(int outer, int inner) {
        List<Order.Loop> loops = new ArrayList<>();
        while (loops.size() < parameters) {
            List<Direction> open = steps().stream()
                    .filter(step -> loops.stream().noneMatch(done -> step.changes(done.parameter())))
                    .toList();
            Optional<Order.Loop> next = IntStream.range(0, parameters)
                    .filter(parameter -> loops.stream().noneMatch(done -> done.parameter() == parameter))
                    .filter(parameter -> (parameter == outer) == loops.isEmpty()
                            && (parameter == inner) == (loops.size() == parameters - 1))
                    .boxed()
                    // A direction that suits all the calls may allow tiles.
                    .flatMap(parameter -> Stream.concat(suiting(parameter, steps()), suiting(parameter, open)))
                    .findFirst();
            if (next.isEmpty()) {
                return Optional.empty();
            }
            loops.add(next.get());
        }
        int splitLoop = IntStream.range(1, parameters)
                .filter(level -> key.get(loops.get(level).parameter()).isWhole())
                .findFirst()
                .orElse(0);
        int depth = steps().stream()
                .mapToInt(step -> 1
                        + (int) loops.stream()
                                .takeWhile(loop -> !step.changes(loop.parameter()))
                                .count())
                .max()
                .orElse(1);
        return Optional.of(
                new Order(loops, split(loops, splitLoop), splitLoop, reach[outer], Math.min(depth, parameters)));
    }

    private static Stream<Order.Loop> suiting(int parameter, List<Direction> steps) {
        return Stream.of(false, true)
                .map(descending -> new Order.Loop(parameter, descending))
                .filter(loop -> steps.stream().noneMatch(step -> step.goesAhead(loop)));
    }

    /** A {@code splitLoop} of 0 means that no loop but the outermost can be divided. */
    private Order.Split split(List<Order.Loop> loops, int splitLoop) {
        Order.Loop outer = loops.get(0);
        int bit = 1 << outer.parameter();
        if ((((outer.descending() ? losesBits : gainsBits) | noMasks) & bit) == 0
                && widest[outer.parameter()] >= SMALLEST_MASK) {
            return Order.Split.MASKS;
        }
        if (splitLoop > 0 && steps().stream().noneMatch(step -> step.goesAhead(loops.get(splitLoop)))) {
            return Order.Split.TILES;
        }
        return splitLoop > 0 && steps().stream().allMatch(step -> step.changes(outer.parameter()))
                ? Order.Split.SLICES
                : Order.Split.NONE;
    }
}
