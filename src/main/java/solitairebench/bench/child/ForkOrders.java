package solitairebench.bench.child;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The launcher's request to a JMH fork.
 *
 * @param warmUp what to run before JMH's own warm-up iterations, if anything
 * @param survey whether to find the {@link Survey} after the warm-up
 * @param port where to ask for turns; 0 for a fork that runs alone
 * @param reportFile where to leave a {@link Report}
 */
public record ForkOrders(Assignment cell, @Nullable WarmUp warmUp, boolean survey, int port, String reportFile)
        implements Serializable {
    public static final String PROPERTY = "solitairebench.orders";

    /** Otherwise a full collection may not happen, or may leave garbage that would count as retained. */
    public static final List<String> JVM_FLAGS =
            List.of("-XX:-DisableExplicitGC", "-XX:-ExplicitGCInvokesConcurrent", "-XX:MarkSweepDeadRatio=0");

    /**
     * What JMH's own results leave out.
     *
     * @param allocatedBytes by the solver in all measured iterations; null if some of its threads came or went
     */
    public record Report(
            List<WarmUp.Point> cold,
            boolean settled,
            @Nullable Long allocatedBytes,
            @Nullable Survey survey) implements Serializable {}

    /**
     * What does not vary from fork to fork. What could not be measured is null.
     *
     * @param positionsVisited in the first operation
     */
    public record Survey(
            @Nullable Long retainedBytes,
            @Nullable Long discardedBytes,
            @Nullable Long positionsVisited) implements Serializable {}

    /** Empty under plain JMH. */
    static Optional<ForkOrders> ofThisJvm() {
        return Optional.ofNullable(System.getProperty(PROPERTY))
                .flatMap(file -> Messages.read(Path.of(file), ForkOrders.class));
    }
}
