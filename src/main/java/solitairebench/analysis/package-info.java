/** Ratios, ranks, the comparison of runs and the recommendation. Internal. */
@NullMarked
package solitairebench.analysis;

import org.jspecify.annotations.NullMarked;
