package solitairebench.layouts.studying;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Order;
import solitairebench.layouts.description.Parameter;
import solitairebench.text.BadInputException;

/**
 * What running a class on its workloads has shown.
 *
 * @param orders of the loops, for the tables that can be written
 * @param refusals why each layout that cannot be written cannot
 * @param notes what its owner should know
 * @param withoutGain by workload, why no memo is a real gain on it
 */
public record Study(
        Map<String, InputSample> workloads,
        Map<Layout, Order> orders,
        Map<Layout, String> refusals,
        List<String> notes,
        Map<String, String> withoutGain) {
    /** A search that ends within so many calls shows its size in a preview. */
    private static final int PREVIEW_CALLS = 2000;

    /** Starting a row costs about as much as solving so many positions. */
    private static final double ROW_COST = 30;

    /** A call that reaches back more rows than this most likely goes as far as the input says. */
    private static final int FARTHEST = 8;

    /** No {@code named} workloads means all. The {@code cost} is that of a position in an order's inner loop. */
    public static Study of(
            MarkedClass marked, Driver traced, List<String> named, long seed, ToDoubleFunction<Order> cost) {
        List<String> known = traced.workloads();
        named.stream().filter(name -> !known.contains(name)).findFirst().ifPresent(name -> {
            throw BadInputException.unknown("workload", name, known);
        });
        var calls = new Calls(marked.marked());
        var study = new Study(
                new LinkedHashMap<>(),
                new EnumMap<>(Layout.class),
                new EnumMap<>(Layout.class),
                new ArrayList<>(),
                new HashMap<>());
        known.stream()
                .filter(name -> named.isEmpty() || named.contains(name))
                .forEach(name -> study.add(name, marked, traced, new Random(seed), calls));
        IntStream.range(0, marked.callers().size())
                .filter(place -> !calls.wasEntered(place))
                .mapToObj(marked.callers()::get)
                .forEach(
                        caller -> study.notes.add(
                                "Not timed: " + caller.name() + " in line " + caller.line()
                                        + " leads to the search, and no workload calls it. If its calls relied on a memo that outlasts them, it becomes slower."));

        Optional<String> unnumbered = study.againstArrays(marked, calls);
        for (Layout layout : Layout.values()) {
            Optional<String> refusal = layout.isMap()
                    ? Optional.empty()
                    : unnumbered
                            .or(() -> Optional.ofNullable(marked.refusals().get(layout)))
                            .or(() ->
                                    layout.fillsTable() ? study.order(marked, layout, calls, cost) : Optional.empty());
            refusal.ifPresent(reason -> study.refusals.put(layout, reason));
        }
        return study;
    }

    private void add(String workload, MarkedClass marked, Driver traced, Random seeds, Calls calls) {
        var reuse = new Reuse();
        InputSample sample = sample(traced, workload, seeds, calls, reuse);
        if (marked.keepsMemoInField()) {
            PlainSearch.requireSoundObjects(
                    traced,
                    sample.inputs().get(0).input(),
                    sample.inputs().get(1).input());
        }
        workloads.put(workload, sample);
        reuse.whyNoGain(marked.marked().get(0)).ifPresent(reason -> withoutGain.put(workload, reason));
    }

    private static InputSample sample(Driver traced, String workload, Random seeds, Calls calls, Reuse reuse) {
        List<SearchResult> previews = seeds.longs(InputSample.LOOKED_AT)
                .mapToObj(seed -> new PlainSearch(traced, calls, new Reuse(), PREVIEW_CALLS)
                        .search(new SeededInput(workload, seed)))
                .toList();
        InputSample sample = InputSample.of(previews, PREVIEW_CALLS, input -> {
            var random = new Random(input.seed());
            traced.requireRepeated(input, Fingerprint.of(traced.make(workload, random)));
            traced.require(
                    random.nextLong() != new Random(input.seed()).nextLong(),
                    "the workload " + workload
                            + " ignores its Random: draw from it, or the processor would learn the one input");
            return new PlainSearch(traced, calls, reuse, Long.MAX_VALUE).search(input);
        });
        traced.require(
                sample.mean(SearchResult::positions) > 0,
                "on " + workload + ", answer() never reaches a marked method within its ranges");
        return sample;
    }

    private Optional<String> againstArrays(MarkedClass marked, Calls calls) {
        Method method = marked.marked().get(0);
        List<Parameter> key = method.key();
        if (marked.keepsMemoInField()) {
            return Optional.of("the memo lives as long as the object, which only a map can do");
        }
        if (marked.marked().size() > 1) {
            return Optional.of("several methods are marked, which only a map takes");
        }
        if (!method.isCountable() || key.stream().noneMatch(Parameter::isWhole)) {
            return Optional.of(key.stream()
                    .filter(one -> !one.isCountable())
                    .findFirst()
                    .map(one -> "the key holds " + one.name() + ", which is no whole number, char, boolean or enum")
                    .orElse("the key holds no whole number or char"));
        }
        if (marked.isNumbered()) {
            return Optional.empty();
        }
        List<Integer> whole = IntStream.range(0, key.size())
                .filter(i -> key.get(i).isWhole())
                .boxed()
                .toList();
        notes.add("The arrays and the tables need ranges. Put Ranges.of(first, last)"
                + ".and(first, last)".repeat(whole.size() - 1) + "; " + marked.placeForRanges()
                + ", with the values that "
                + (calls.lackedRanges()
                        ? "any input can give. On these, "
                                + whole.stream()
                                        .map(i -> key.get(i).name() + " went from " + calls.seen(i))
                                        .collect(joining(", and "))
                        : "its key can have")
                + ".");
        return Optional.of("it needs Ranges");
    }

    /** Chooses a table's loops, or says why it has none. */
    private Optional<String> order(MarkedClass marked, Layout layout, Calls calls, ToDoubleFunction<Order> cost) {
        boolean parallel = layout == Layout.FORK_JOIN;
        List<Order> all = calls.orders();
        if (all.isEmpty()) {
            return Optional.of("no order of loops fits the calls, as they go both up and down");
        }
        Predicate<Order> fits = order -> parallel
                ? order.split() != Order.Split.NONE
                        && (order.split() != Order.Split.MASKS
                                || marked.startsAtZero(order.loops().get(0).parameter()))
                : layout != Layout.ROLLING
                        || (order.reach() <= FARTHEST
                                && 2 * order.reach()
                                        < calls.extent(order.loops().get(0)));
        // Costs within a tenth are alike, so that chance does not turn a square table round.
        all.stream()
                .filter(fits)
                .min(Comparator.comparingDouble(
                        order -> Math.floor(10 * (cost.applyAsDouble(order) + ROW_COST / calls.extent(order.inner())))))
                .ifPresent(order -> orders.put(layout, order));
        return orders.containsKey(layout)
                ? Optional.empty()
                : Optional.of(
                        parallel
                                ? "nothing can run in parallel, as each position may need the one before it"
                                : "a call can reach back any distance: "
                                        + Collections.min(all, Comparator.comparingLong(Order::reach))
                                                .reach() + " rows were seen");
    }
}
