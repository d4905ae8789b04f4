/** A typed tree of Java code, and the one printer that turns it into text. */
@NullMarked
package solitairebench.layouts.syntax;

import org.jspecify.annotations.NullMarked;
