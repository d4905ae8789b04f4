package solitairebench.layouts;

import java.io.Serializable;
import java.util.Map;
import solitairebench.text.SourceFile;

/**
 * What a {@link Study} hands to the other JVMs of a command.
 *
 * @param file the user's, as it was named
 * @param operations by workload, in order, how many inputs it has
 * @param sources by id, the layouts that were written
 * @param refusals by id, why each other one was not
 */
public record Findings(
        String file,
        String className,
        Map<String, Integer> operations,
        Map<String, SourceFile> sources,
        Map<String, String> refusals)
        implements Serializable {}
