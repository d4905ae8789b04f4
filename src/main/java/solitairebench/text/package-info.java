/** Text as people save it, and the error that names a place in it. */
@NullMarked
package solitairebench.text;

import org.jspecify.annotations.NullMarked;
