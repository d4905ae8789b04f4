/** Each puzzle joined with its strategies, plug-ins included, and its right answers. Internal. */
@NullMarked
package solitairebench.suite;

import org.jspecify.annotations.NullMarked;
