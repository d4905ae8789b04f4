/** Keeps what has been measured, and writes the run folder. */
@NullMarked
package solitairebench.bench.record;

import org.jspecify.annotations.NullMarked;
