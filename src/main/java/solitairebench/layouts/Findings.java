package solitairebench.layouts;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.studying.InputSample;
import solitairebench.layouts.studying.SearchResult;
import solitairebench.layouts.studying.SeededInput;
import solitairebench.layouts.studying.UsersCode;
import solitairebench.text.SourceFile;

/**
 * What the study of a recurrence hands to the other JVMs of a command.
 *
 * @param classPath the user's own
 * @param workloads by name, in order
 * @param marked the file that has the marked class
 * @param sources the layouts that were written
 * @param refusals why each other one was not
 * @param withoutGain by workload, why no memo is a real gain on it
 */
public record Findings(
        UsersCode code,
        List<String> classPath,
        Map<String, InputSample> workloads,
        SourceFile marked,
        Map<Layout, SourceFile> sources,
        Map<Layout, String> refusals,
        List<String> notes,
        Map<String, String> withoutGain)
        implements Serializable {
    /** Beside those of the layouts, the class folders of the user's files as they stand and of the traced class. */
    public static final String PLAIN = "plain";

    public static final String TRACED = "traced";

    public static String watched(Layout layout) {
        return layout.id() + "-watched";
    }

    Optional<SearchResult> searched(SeededInput input) {
        return Stream.ofNullable(workloads.get(input.workload()))
                .flatMap(sample -> sample.inputs().stream())
                .filter(one -> one.input().equals(input))
                .findFirst();
    }
}
