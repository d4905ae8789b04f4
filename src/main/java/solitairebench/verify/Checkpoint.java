package solitairebench.verify;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * How far a {@link Contract} has come. A solver that is too slow cannot be stopped, so the checks go on from here in a
 * new JVM.
 *
 * @param slowSteps the steps that were abandoned, in order
 * @param unchecked once it is finished, what was left out, in words
 */
public record Checkpoint(List<Integer> slowSteps, boolean finished, List<String> unchecked) implements Serializable {
    public static final Checkpoint START = new Checkpoint(List.of(), false, List.of());

    int nextStep() {
        return slowSteps.isEmpty() ? 0 : slowSteps.get(slowSteps.size() - 1) + 1;
    }

    Checkpoint abandoning(int step) {
        return new Checkpoint(Stream.concat(slowSteps.stream(), Stream.of(step)).toList(), false, List.of());
    }
}
