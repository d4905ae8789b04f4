/** Readers of JMH's files, as anyone may have saved them. Internal. */
@NullMarked
package solitairebench.results.jmh;

import org.jspecify.annotations.NullMarked;
