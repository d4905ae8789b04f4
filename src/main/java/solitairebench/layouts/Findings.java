package solitairebench.layouts;

import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import solitairebench.text.SourceFile;

/**
 * What a {@link Study} hands to the other JVMs of a command.
 *
 * @param file the user's, as it was named
 * @param workloads by name, in order
 * @param sources by id, the layouts that were written
 * @param refusals by id, why each other one was not
 */
public record Findings(
        String file,
        String className,
        Map<String, Mix> workloads,
        Map<String, SourceFile> sources,
        Map<String, String> refusals)
        implements Serializable {
    Optional<Searched> searched(Case input) {
        return Stream.ofNullable(workloads.get(input.workload()))
                .flatMap(mix -> mix.inputs().stream())
                .filter(one -> one.input().equals(input))
                .findFirst();
    }
}
