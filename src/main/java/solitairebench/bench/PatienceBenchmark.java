package solitairebench.bench;

import org.openjdk.jmh.annotations.Param;
import solitairebench.bench.child.Operations;
import solitairebench.bench.child.Source;
import solitairebench.patience.Patience;
import solitairebench.suite.Suite;

/** Deals solved per second. */
public class PatienceBenchmark extends Harness {
    @Param({"sweep", "rows", "hash-memo", "packed-array", "nine-dim", "bottom-up", "fork-join"})
    public String strategy;

    @Param("random")
    public String workload;

    @Override
    Operations<?> load(Source source) {
        return source.load(() -> Suite.patience(Patience.STANDARD), strategy, workload);
    }
}
