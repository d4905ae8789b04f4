package solitairebench.bench.child;

import java.util.List;
import java.util.Optional;
import solitairebench.strategy.Strategy;

/** Asks a strategy about a whole workload. */
final class Refusals {
    private Refusals() {}

    static <I> Optional<String> first(Strategy<I> strategy, List<I> inputs) {
        return inputs.stream().map(strategy::declines).flatMap(Optional::stream).findFirst();
    }
}
