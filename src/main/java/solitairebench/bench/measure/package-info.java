/** Carries out a plan in child JVMs. */
@NullMarked
package solitairebench.bench.measure;

import org.jspecify.annotations.NullMarked;
