/** The solvers of Double Patience that use what is known of the game, and their helpers. */
@NullMarked
package solitairebench.patience.tuned;

import org.jspecify.annotations.NullMarked;
