package solitairebench.bench;

import org.openjdk.jmh.annotations.Param;
import solitairebench.bench.child.OperationSource;
import solitairebench.bench.child.Operations;
import solitairebench.patience.Patience;
import solitairebench.suite.Suite;

/** Deals solved per second. */
public class PatienceBenchmark extends Harness {
    @Param({"sweep", "rows", "hash-memo", "packed-array", "nine-dim", "bottom-up", "fork-join"})
    public String strategy;

    @Param("random")
    public String workload;

    @Override
    Operations<?> load(OperationSource source) {
        return source.load(() -> Suite.patience(Patience.STANDARD), strategy, workload);
    }
}
