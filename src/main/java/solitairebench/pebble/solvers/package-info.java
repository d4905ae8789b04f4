/** The Pebble Solitaire strategies, a class each, and their catalogue. */
@NullMarked
package solitairebench.pebble.solvers;

import org.jspecify.annotations.NullMarked;
