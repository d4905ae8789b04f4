/** The Double Patience strategies, a class each, and their catalogue. */
@NullMarked
package solitairebench.patience.solvers;

import org.jspecify.annotations.NullMarked;
