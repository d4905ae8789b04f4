/** Compiles a user's source, and loads the classes. */
@NullMarked
package solitairebench.compiling;

import org.jspecify.annotations.NullMarked;
