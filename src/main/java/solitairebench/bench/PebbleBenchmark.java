package solitairebench.bench;

import solitairebench.suite.Suite;

/** Batches of boards solved per second. */
public class PebbleBenchmark extends Harness {
    @Override
    Suite<?> suite() {
        return Suite.pebble();
    }
}
