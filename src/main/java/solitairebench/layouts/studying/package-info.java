/** Runs a user's class to find its answers, its mistakes and the order of its calls. Internal. */
@NullMarked
package solitairebench.layouts.studying;

import org.jspecify.annotations.NullMarked;
