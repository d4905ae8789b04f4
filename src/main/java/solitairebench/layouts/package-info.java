/** Turns a user's class into a suite. Internal.
 *
 * <p>{@code reading} makes a {@code description} of it, {@code studying} runs it, and {@code writing} gives it back with
 * each layout written in. This package offers those files to the harness as strategies.
 */
@NullMarked
package solitairebench.layouts;

import org.jspecify.annotations.NullMarked;
