package solitairebench.layouts.description;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import solitairebench.text.SourceFile;

/**
 * All that is read of the user's class, and all that a layout is written from.
 *
 * @param name its binary name
 * @param end where its closing brace stands
 * @param hasSizes whether {@code sizes()} gives the ranges where no statement does
 * @param placeForRanges in words
 * @param againstTables why loops must not run its method on positions that are never reached; otherwise empty
 * @param againstThreads the same for running it on several threads
 * @param body that of its one marked method, if it is plain and known to change nothing
 */
public record MarkedClass(
        SourceFile file,
        String name,
        int start,
        int end,
        List<Method> methods,
        List<Call> calls,
        List<Scope> scopes,
        boolean hasSizes,
        Surroundings surroundings,
        String placeForRanges,
        String againstTables,
        String againstThreads,
        Optional<Code> body) {
    /**
     * The rest of the file.
     *
     * @param meanings by each name that is in use, the type that it stands for, or else an empty string
     * @param imports by what they import, in their order
     * @param ours the imports and annotations of this project that a written file does without
     */
    public record Surroundings(
            Map<String, String> meanings, Map<String, Span> imports, int packageEnd, List<Span> ours) {}

    public List<Method> marked() {
        return methods.stream().filter(Method::isMarked).toList();
    }

    /** Whether each position within the ranges can be given a number. */
    public boolean isNumbered() {
        return marked().size() == 1
                && marked().get(0).isCountable()
                && marked().get(0).key().stream().anyMatch(Parameter::isWhole)
                && (hasSizes
                        || scopes.stream().anyMatch(scope -> !scope.bounds().isEmpty()));
    }
}
