package solitairebench.layouts;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import solitairebench.text.BadInputException;
import solitairebench.text.SourceFile;

/** Runs a recurrence on its first inputs, and writes the layouts that its calls allow. */
public final class Study {
    private Study() {}

    /** No {@code named} workloads means all. {@code compiler} puts sources where the class's loader finds them. */
    public static Findings of(
            UserClass user, List<String> named, long seed, Consumer<Collection<SourceFile>> compiler) {
        List<String> known = user.workloads();
        named.stream().filter(name -> !known.contains(name)).findFirst().ifPresent(name -> {
            throw BadInputException.unknown("workload", name, known);
        });
        var calls = new Calls(user.method.getParameterCount());
        compiler.accept(List.of(new LayoutWriter(user, calls).tracer()));
        Map<String, Mix> workloads = new LinkedHashMap<>();
        known.stream()
                .filter(name -> named.isEmpty() || named.contains(name))
                .forEach(name -> workloads.put(name, study(user, name, new Random(seed), calls)));

        var writer = new LayoutWriter(user, calls);
        Map<String, SourceFile> sources = new LinkedHashMap<>();
        Map<String, String> refusals = new HashMap<>();
        for (Layout layout : Layout.values()) {
            refusal(layout, calls)
                    .ifPresentOrElse(
                            reason -> refusals.put(layout.id(), reason),
                            () -> sources.put(layout.id(), writer.write(layout)));
        }
        compiler.accept(sources.values());
        return new Findings(user.file(), user.type.getName(), workloads, sources, refusals);
    }

    private static Mix study(UserClass user, String workload, Random seeds, Calls calls) {
        Map<Case, Double> sizes = new LinkedHashMap<>();
        seeds.longs(Mix.LOOKED_AT)
                .mapToObj(seed -> new Case(workload, seed))
                .forEach(input -> sizes.put(input, 1 + UserClass.product(user.sizes(input))));
        Mix mix = Mix.of(sizes, input -> {
            var random = new Random(input.seed());
            user.requireRepeated(
                    workload, Fingerprint.of(user.make(workload, random)) == Fingerprint.of(user.inputOf(input)));
            user.require(
                    random.nextLong() != new Random(input.seed()).nextLong(),
                    "the workload " + workload
                            + " ignores its Random: draw from it, or the processor would learn the one input");
            return new PlainSearch(user, calls).search(input);
        });
        user.require(
                mix.mean(Searched::positions) > 0,
                "on " + workload + ", answer() never calls " + user.method.getName() + " within the sizes");
        return mix;
    }

    private static Optional<String> refusal(Layout layout, Calls calls) {
        if (!layout.fillsTable()) {
            return Optional.empty();
        }
        Optional<Order> order = calls.order();
        if (order.isEmpty()) {
            return Optional.of("no order of loops fits the calls, as they go both up and down");
        }
        if (layout == Layout.FORK_JOIN && order.get().split() == Order.Split.NONE) {
            return Optional.of("nothing can run in parallel, as each position may need the one before it");
        }
        return calls.setLate()
                .map(field -> "the table is filled before answer() sets the field " + field + "; set it in load()");
    }
}
