package solitairebench.bench.child;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The launcher's request to a JMH fork.
 *
 * @param warmUp what to run before JMH's own warm-up iterations, if anything
 * @param port where to ask for turns; 0 for a fork that runs alone
 * @param reportFile where to leave a {@link Report} on exit
 */
public record ForkOrders(Assignment cell, @Nullable WarmUp warmUp, int port, String reportFile)
        implements Serializable {
    public static final String PROPERTY = "solitairebench.orders";

    /**
     * What JMH's own results leave out.
     *
     * @param allocatedBytes by the solver in all measured iterations, without JMH's bookkeeping for each
     */
    public record Report(boolean settled, long allocatedBytes) implements Serializable {}

    /** Empty under plain JMH. */
    static Optional<ForkOrders> ofThisJvm() {
        return Optional.ofNullable(System.getProperty(PROPERTY))
                .flatMap(file -> Messages.read(Path.of(file), ForkOrders.class));
    }
}
