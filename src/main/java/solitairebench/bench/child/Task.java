package solitairebench.bench.child;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/** A request to a {@link Probe}. */
public interface Task<R extends Serializable> extends Serializable {
    /** Runs in the child. What it throws, but for a user's mistake, becomes a {@link Stop}. */
    R run() throws IOException;

    /** The flags that this task needs beyond the cell's. */
    default List<String> jvmFlags() {
        return List.of();
    }
}
