/** The JMH harnesses and their launcher. Internal. */
@NullMarked
package solitairebench.bench;

import org.jspecify.annotations.NullMarked;
