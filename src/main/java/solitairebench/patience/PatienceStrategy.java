package solitairebench.patience;

import solitairebench.strategy.Strategy;

/** What a Double Patience plug-in implements. Its solver returns the probability of clearing the table. */
public interface PatienceStrategy extends Strategy<Deal> {}
