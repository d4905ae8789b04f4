/** What a puzzle, a strategy and a catalogue are. */
@NullMarked
package solitairebench.strategy;

import org.jspecify.annotations.NullMarked;
