package solitairebench.search;

import solitairebench.strategy.Solver;

/** A solver that can say how much work it did, so that a report can explain its time. */
public interface Search<I> extends Solver<I> {
    /** The positions that it has evaluated since it last cleared its memo. */
    long positionsVisited();
}
