/** What runs in a child JVM, and the typed requests and replies that pass between it and the launcher. */
@NullMarked
package solitairebench.bench.child;

import org.jspecify.annotations.NullMarked;
