/** Rankings and comparisons of any JMH results, as sections and plots. Internal. */
@NullMarked
package solitairebench.report.views;

import org.jspecify.annotations.NullMarked;
