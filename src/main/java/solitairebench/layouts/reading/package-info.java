/** Reads a user's class from javac's tree, and finds out whether it can be rewritten safely. Internal. */
@NullMarked
package solitairebench.layouts.reading;

import org.jspecify.annotations.NullMarked;
