package solitairebench.bench;

import org.openjdk.jmh.annotations.Param;
import solitairebench.bench.child.OperationSource;
import solitairebench.bench.child.Operations;
import solitairebench.suite.Suite;

/** Batches of boards solved per second. */
public class PebbleBenchmark extends Harness {
    @Param({"automaton", "packed-array", "hash-memo", "bottom-up", "fork-join"})
    public String strategy;

    @Param("judge-12")
    public String workload;

    @Override
    Operations<?> load(OperationSource source) {
        return source.load(Suite::pebble, strategy, workload);
    }
}
