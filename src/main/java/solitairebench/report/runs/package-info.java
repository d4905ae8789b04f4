/** The views that know this suite's own runs: their workloads, their classic strategies and their studies. Internal. */
@NullMarked
package solitairebench.report.runs;

import org.jspecify.annotations.NullMarked;
