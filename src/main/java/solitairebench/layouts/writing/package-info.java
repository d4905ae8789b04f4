/** Writes a layout into the text of a user's class, from its description alone. Internal. */
@NullMarked
package solitairebench.layouts.writing;

import org.jspecify.annotations.NullMarked;
