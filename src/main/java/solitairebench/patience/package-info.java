/** Double Patience: deals, their text format and the workloads. */
@NullMarked
package solitairebench.patience;

import org.jspecify.annotations.NullMarked;
