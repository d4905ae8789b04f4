/** The charts, as SVG and PNG. Internal. */
@NullMarked
package solitairebench.report.charts;

import org.jspecify.annotations.NullMarked;
