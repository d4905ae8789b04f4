package solitairebench.search;

import solitairebench.strategy.Strategy;

/** A strategy that runs the plain search, so that the positions which it solves are known. */
public interface Unpruned<I> extends Strategy<I> {
    /** The share of the table that it solves, reachable or not; 0 for a recursion. */
    double shareFilled();
}
