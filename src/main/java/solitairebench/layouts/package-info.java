/**
 * Turns a user's recurrence into a suite. Internal.
 *
 * <p>A {@link solitairebench.layouts.Study} runs it once as a {@code PlainSearch}, which finds the user's mistakes and
 * the {@code Order} of the calls. {@code LayoutWriter} then fills in a template for each {@code Layout}. From there on,
 * {@link solitairebench.layouts.RecurrencePuzzle} offers those subclasses to the harness as strategies.
 */
@NullMarked
package solitairebench.layouts;

import org.jspecify.annotations.NullMarked;
