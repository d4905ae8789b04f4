package solitairebench.bench.child;

import java.io.Serializable;

/**
 * Where a strategy's code comes from.
 *
 * @param path the jar or class folder; empty for this build
 * @param className the class of a plug-in's strategy; otherwise empty
 */
public record Origin(Kind kind, String path, String className) implements Serializable {
    public static final Origin THIS_BUILD = new Origin(Kind.THIS_BUILD, "", "");

    public enum Kind {
        THIS_BUILD,
        PLUGIN,
        EARLIER_BUILD
    }
}
