/** Measurements, run folders and readers of JMH's files. Internal. */
@NullMarked
package solitairebench.results;

import org.jspecify.annotations.NullMarked;
