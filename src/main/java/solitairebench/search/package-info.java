/** Machinery that the solvers of both puzzles share. Internal. */
@NullMarked
package solitairebench.search;

import org.jspecify.annotations.NullMarked;
