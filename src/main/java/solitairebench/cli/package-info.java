/** The command line, a class for each command. Internal. */
@NullMarked
package solitairebench.cli;

import org.jspecify.annotations.NullMarked;
