/** The solver of Pebble Solitaire that uses what is known of the game, and its helpers. */
@NullMarked
package solitairebench.pebble.tuned;

import org.jspecify.annotations.NullMarked;
