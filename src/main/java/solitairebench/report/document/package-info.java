/** Sections and tables, and their forms for the terminal, Markdown, CSV and JSON. Internal. */
@NullMarked
package solitairebench.report.document;

import org.jspecify.annotations.NullMarked;
