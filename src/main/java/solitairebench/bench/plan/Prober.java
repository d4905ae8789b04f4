package solitairebench.bench.plan;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import solitairebench.bench.child.Task;
import solitairebench.text.TempFolder;

/** What planning needs of child JVMs. */
public interface Prober {
    TempFolder scratch();

    /**
     * Does a task in a new JVM, which reads the environment's flags as a fork would.
     *
     * @throws Stop if there is no answer; where the JVM did not start, its details are the JVM's words
     */
    <R extends Serializable> R ask(Path java, List<String> flags, Task<R> task);

    /** Does a task in a JVM like this one, whose heap only the given flags may size. */
    <R extends Serializable> R askInOwnHeap(List<String> flags, Task<R> task);
}
