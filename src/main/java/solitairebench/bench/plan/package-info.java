/** Turns a request into an immutable plan. */
@NullMarked
package solitairebench.bench.plan;

import org.jspecify.annotations.NullMarked;
