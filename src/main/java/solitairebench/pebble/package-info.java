/** Pebble Solitaire: boards, their text format and the workloads. */
@NullMarked
package solitairebench.pebble;

import org.jspecify.annotations.NullMarked;
