package solitairebench.bench.child;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solitairebench.text.Messages;

/**
 * The launcher's request to a JMH fork.
 *
 * @param warmUp what to run before JMH's own warm-up iterations, if anything
 * @param survey whether to find the {@link Survey} after the warm-up
 * @param port where to ask for turns; null for a fork that runs alone
 * @param reportFile where to leave a {@link ForkReport}
 */
public record ForkRequest(
        CellSpec cell,
        @Nullable WarmUp warmUp,
        boolean survey,
        @Nullable Integer port,
        String reportFile) implements Serializable {
    public static final String PROPERTY = "solitairebench.orders";

    /** Otherwise a full collection may not happen, or may leave garbage that would count as retained. */
    public static final List<String> JVM_FLAGS =
            List.of("-XX:-DisableExplicitGC", "-XX:-ExplicitGCInvokesConcurrent", "-XX:MarkSweepDeadRatio=0");

    /**
     * What JMH's own results leave out.
     *
     * @param allChecked whether every answer in its turns was compared with one that was known before
     */
    public record ForkReport(
            List<WarmUp.ColdTime> cold,
            WarmUp.Warmth warmth,
            boolean allChecked,
            @Nullable Survey survey) implements Serializable {}

    /** What does not vary from fork to fork. What could not be measured is null. */
    public record Survey(
            @Nullable Long retainedBytes, @Nullable Long discardedBytes) implements Serializable {}

    /** Plain JMH gives none. */
    static boolean isGiven() {
        return System.getProperty(PROPERTY) != null;
    }

    static ForkRequest ofThisJvm() {
        return Messages.read(Path.of(System.getProperty(PROPERTY)), ForkRequest.class)
                .orElseThrow();
    }
}
