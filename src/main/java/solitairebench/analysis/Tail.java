package solitairebench.analysis;

import java.util.List;
import java.util.Optional;

/**
 * A high percentile of sampled times that has moved far. The mean, on which a verdict rests, can hide that.
 *
 * @param label as JMH has it, such as {@code p0.99}
 */
public record Tail(String label, double oldSeconds, double newSeconds) {
    /** The usual one comes first. Those beyond these rest on a few samples. */
    private static final List<String> LABELS = List.of("p0.99", "p0.999", "p0.95", "p0.90");

    private static final double NOTABLE = 1.5;

    /** One that got worse before one that got better. */
    public static Optional<Tail> of(Pair pair) {
        List<Tail> tails = LABELS.stream()
                .map(label -> new Tail(label, seconds(pair.before(), label), seconds(pair.after(), label)))
                .toList();
        return tails.stream()
                .filter(Tail::isWorse)
                .findFirst()
                .or(() -> tails.stream()
                        .filter(tail -> tail.oldSeconds > NOTABLE * tail.newSeconds)
                        .findFirst());
    }

    public boolean isWorse() {
        return newSeconds > NOTABLE * oldSeconds;
    }

    private static double seconds(Pair.Half half, String label) {
        return half.result()
                .filter(result -> result.cell().mode().equals("sample"))
                .flatMap(
                        result -> Optional.ofNullable(result.score().secondary().get(label))
                                .map(metric -> result.secondsOf(metric.score())))
                .orElse(Double.NaN);
    }
}
