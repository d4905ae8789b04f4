/** Terminal and Markdown tables, CSV, JSON and the HTML page. Internal. */
@NullMarked
package solitairebench.report;

import org.jspecify.annotations.NullMarked;
