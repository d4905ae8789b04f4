/** What reading and studying a user's class come to, as plain data from which a layout is written. Internal. */
@NullMarked
package solitairebench.layouts.description;

import org.jspecify.annotations.NullMarked;
