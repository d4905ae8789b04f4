/** What a user's own memoised search implements, so that the suite can write and measure its layouts. */
@NullMarked
package solitairebench.recurrence;

import org.jspecify.annotations.NullMarked;
