/** Who runs next, and for how long. Nothing here starts a process or reads the time itself. */
@NullMarked
package solitairebench.bench.schedule;

import org.jspecify.annotations.NullMarked;
