/** The model of results, and the run folder. Internal. */
@NullMarked
package solitairebench.results;

import org.jspecify.annotations.NullMarked;
