package solitairebench.layouts;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the calls of a recurrence have shown so far, which decides the layouts that can be written for it. */
final class Calls {
    /** Fewer masks than this make too few blocks to share out. */
    private static final int SMALLEST_MASK = 256;

    /** Threads wait for each other after each row, which only a long one repays. */
    private static final int LONG_ROW = 4096;

    /** The parameters that one call raises and those that it lowers, each as a set of bits. */
    private record Step(int raised, int lowered) {
        boolean changes(int parameter) {
            return (((raised | lowered) >> parameter) & 1) != 0;
        }

        /** Whether it leads to a position that a loop in this direction has yet to reach. */
        boolean goesAhead(Order.Loop loop) {
            return (((loop.descending() ? lowered : raised) >> loop.parameter()) & 1) != 0;
        }
    }

    private final int parameters;
    private final BitSet steps = new BitSet();
    private final List<long[]> sizes = new ArrayList<>();
    private int gainsBits;
    private int losesBits;
    private boolean nulls;
    private @Nullable String setLate;

    Calls(int parameters) {
        this.parameters = parameters;
    }

    void note(long[] caller, long[] callee) {
        int step = 0;
        for (int i = 0; i < parameters; i++) {
            step |= (callee[i] > caller[i] ? 1 << i : 0) | (callee[i] < caller[i] ? 1 << (parameters + i) : 0);
            gainsBits |= (callee[i] & ~caller[i]) != 0 ? 1 << i : 0;
            losesBits |= (caller[i] & ~callee[i]) != 0 ? 1 << i : 0;
        }
        steps.set(step);
    }

    void noteSizes(long[] ofAnInput) {
        sizes.add(ofAnInput);
    }

    void noteNull() {
        nulls = true;
    }

    /** A field that {@code answer()} sets before it calls the method. */
    void noteSetLate(String field) {
        setLate = field;
    }

    boolean hasNulls() {
        return nulls;
    }

    Optional<String> setLate() {
        return Optional.ofNullable(setLate);
    }

    /** Whether the positions are too many to be numbered in a {@code long}, with room for inputs that were not seen. */
    boolean needsWideKeys() {
        return parameters > 1 && sizes.stream().anyMatch(one -> UserClass.product(one) > 0x1p56);
    }

    private List<Step> steps() {
        return steps.stream()
                .mapToObj(step -> new Step(step & ((1 << parameters) - 1), step >> parameters))
                .toList();
    }

    /**
     * Nests the loops from the outside in. The next is over the first parameter that the calls change in one direction
     * only, leaving out the calls that an outer loop has already put behind it. Empty if there is none.
     */
    Optional<Order> order() {
        List<Order.Loop> loops = new ArrayList<>();
        while (loops.size() < parameters) {
            List<Step> open = steps().stream()
                    .filter(step -> loops.stream().noneMatch(outer -> step.changes(outer.parameter())))
                    .toList();
            Optional<Order.Loop> next = IntStream.range(0, parameters)
                    .filter(parameter -> loops.stream().noneMatch(outer -> outer.parameter() == parameter))
                    .boxed()
                    // A direction that suits all the calls may allow tiles.
                    .flatMap(parameter -> Stream.concat(suiting(parameter, steps()), suiting(parameter, open)))
                    .findFirst();
            if (next.isEmpty()) {
                return Optional.empty();
            }
            loops.add(next.get());
        }
        boolean withinRows =
                steps().stream().anyMatch(step -> !step.changes(loops.get(0).parameter()));
        return Optional.of(new Order(loops, withinRows, split(loops, withinRows)));
    }

    private static Stream<Order.Loop> suiting(int parameter, List<Step> steps) {
        return Stream.of(false, true)
                .map(descending -> new Order.Loop(parameter, descending))
                .filter(loop -> steps.stream().noneMatch(step -> step.goesAhead(loop)));
    }

    private Order.Split split(List<Order.Loop> loops, boolean withinRows) {
        int outer = loops.get(0).parameter();
        boolean mask = (gainsBits & losesBits & (1 << outer)) == 0
                && sizes.stream().allMatch(one -> one[outer] >= SMALLEST_MASK && Long.bitCount(one[outer]) == 1);
        if (mask || parameters == 1) {
            return mask ? Order.Split.MASKS : Order.Split.NONE;
        }

        boolean tiles = steps().stream().noneMatch(step -> step.goesAhead(loops.get(1)));
        boolean longRows = sizes.stream().allMatch(one -> UserClass.product(one) >= (double) LONG_ROW * one[outer]);
        return !withinRows && (longRows || !tiles) ? Order.Split.ROWS : tiles ? Order.Split.TILES : Order.Split.NONE;
    }
}
