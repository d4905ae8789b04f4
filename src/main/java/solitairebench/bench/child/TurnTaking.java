package solitairebench.bench.child;

import java.util.Collection;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.IterationType;

/**
 * Makes each of JMH's measured iterations a turn. It is a profiler because JMH calls those before it starts an
 * iteration's clock, so the wait is not timed. It must be the first, or the gc profiler's rates would count the wait.
 */
public final class TurnTaking implements InternalProfiler {
    private int turns;

    @Override
    public String getDescription() {
        return "Takes turns with rival forks";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        if (iteration.getType() == IterationType.MEASUREMENT) {
            OrderedFork.get().beginTurn(turns++);
        }
    }

    @Override
    public Collection<? extends org.openjdk.jmh.results.Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        if (iteration.getType() == IterationType.MEASUREMENT && turns == iteration.getCount()) {
            OrderedFork.get().end();
        }
        return List.of();
    }
}
