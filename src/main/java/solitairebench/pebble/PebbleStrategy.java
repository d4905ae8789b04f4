package solitairebench.pebble;

import solitairebench.strategy.Strategy;

/** What a Pebble Solitaire plug-in implements. Its solver returns the fewest pebbles that can remain. */
public interface PebbleStrategy extends Strategy<Board> {}
