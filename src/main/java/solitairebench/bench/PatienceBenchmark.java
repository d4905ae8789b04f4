package solitairebench.bench;

import solitairebench.patience.Patience;
import solitairebench.suite.Suite;

/** Deals solved per second. */
public class PatienceBenchmark extends Harness {
    @Override
    Suite<?> suite() {
        return Suite.patience(Patience.STANDARD);
    }
}
