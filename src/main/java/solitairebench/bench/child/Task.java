package solitairebench.bench.child;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/** A request to a {@link Probe}. */
public interface Task<R extends Serializable> extends Serializable {
    /** Runs in the child. */
    R run() throws IOException;

    /** What to reply if it throws. Unless the task says otherwise, that is its strategy's doing. */
    default RuntimeException blame(Throwable thrown) {
        return StopException.of(thrown);
    }

    /** The flags that this task needs beyond the cell's. */
    default List<String> jvmFlags() {
        return List.of();
    }
}
