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
    /** Small inputs show few kinds of call, so they are searched until they add up to so many positions. */
    private static final int POSITIONS_STUDIED = 100_000;

    /** A workload has about so many, which is more than a branch predictor learns and is searched in a second. */
    private static final int POSITIONS_MEASURED = 2_000_000;

    private static final int FEWEST_INPUTS = 2;
    private static final int MOST_INPUTS = 256;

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
        Map<String, Integer> operations = new LinkedHashMap<>();
        known.stream()
                .filter(name -> named.isEmpty() || named.contains(name))
                .forEach(name -> operations.put(name, study(user, name, new Random(seed), calls)));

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
        return new Findings(user.file(), user.type.getName(), operations, sources, refusals);
    }

    /** Returns the number of inputs to measure. */
    private static int study(UserClass user, String workload, Random seeds, Calls calls) {
        long positions = 0;
        int inputs = 0;
        for (; inputs < MOST_INPUTS / 4 && positions < POSITIONS_STUDIED; inputs++) {
            long seed = seeds.nextLong();
            var random = new Random(seed);
            Case input = user.make(workload, seed, random);
            user.requireRepeated(workload, input.equals(user.make(workload, seed)));
            user.require(
                    random.nextLong() != new Random(seed).nextLong(),
                    "the workload " + workload
                            + " ignores its Random: draw from it, or the processor would learn the one input");
            var search = new PlainSearch(user, calls);
            search.answer(input);
            positions += search.positions();
        }
        user.require(
                positions > 0,
                "on " + workload + ", answer() never calls " + user.method.getName() + " within the sizes");
        return (int) Math.max(FEWEST_INPUTS, Math.min(MOST_INPUTS, (long) POSITIONS_MEASURED * inputs / positions));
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
