/** Puts the views together, for the terminal and as a folder with a page. Internal. */
@NullMarked
package solitairebench.report;

import org.jspecify.annotations.NullMarked;
