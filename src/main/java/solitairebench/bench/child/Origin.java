package solitairebench.bench.child;

import java.io.Serializable;

/**
 * Where a strategy's code comes from.
 *
 * @param path the jar, class folder or class path; empty for this build
 * @param className the class of a plug-in's strategy; otherwise empty
 */
public record Origin(OriginKind kind, String path, String className) implements Serializable {
    public static final Origin THIS_BUILD = new Origin(OriginKind.THIS_BUILD, "", "");
    static final Origin IDLE = new Origin(OriginKind.IDLE, "", "");

    public enum OriginKind {
        THIS_BUILD,
        PLUGIN,
        /** A build's own classes, in a loader apart from the harness. */
        WHOLE_BUILD,
        /** A solver that does nothing, to rehearse the harness with. */
        IDLE
    }
}
