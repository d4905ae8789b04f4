/** Plain reference solvers that share no move logic with the strategies, and the checks built on them. */
@NullMarked
package solitairebench.verify;

import org.jspecify.annotations.NullMarked;
