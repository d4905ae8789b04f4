package solitairebench.layouts.description;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;
import solitairebench.recurrence.Lifetime;
import solitairebench.text.SourceFile;

/**
 * All that is read of the user's class, and all that a layout is written from.
 *
 * @param name its binary name
 * @param bodyStart the place just inside its opening brace
 * @param host the class into which a nested one is written: this one or, if this is an inner class, one around it
 * @param hasSizes whether {@code sizes()} gives the ranges where no statement does
 * @param placeForRanges in words
 * @param refusals the layouts that the source alone rules out, each with its reason
 * @param rule the body of its one marked method, if no helper takes part in the recursion; otherwise empty
 * @param startsInHelper whether a call from outside goes to a helper within the recursion
 */
public record MarkedClass(
        SourceFile file,
        String name,
        int start,
        int bodyStart,
        Lifetime lifetime,
        List<Caller> callers,
        Span host,
        List<Method> methods,
        List<Call> calls,
        List<Scope> scopes,
        boolean hasSizes,
        Surroundings surroundings,
        String placeForRanges,
        Map<Layout, String> refusals,
        List<Stmt> rule,
        boolean startsInHelper) {
    /**
     * The rest of the file.
     *
     * @param meanings by each name that is in use, the type that it stands for, or else an empty string
     * @param methodNames the names of the methods that the file declares or calls
     * @param imports by what they import, in their order
     * @param ours the imports and annotations of this project that a written file does without
     */
    public record Surroundings(
            Map<String, String> meanings,
            Set<String> methodNames,
            Map<String, Span> imports,
            int packageEnd,
            List<Span> ours) {}

    /** A method that leads to the search, and the place just inside its body. */
    public record Caller(String name, long line, int bodyStart) {}

    /** Whether the memo is a field. Otherwise it is handed from call to call. */
    public boolean keepsMemoInField() {
        return lifetime == Lifetime.OBJECT;
    }

    public List<Method> marked() {
        return methods.stream().filter(Method::isMarked).toList();
    }

    /** Whether each position within the ranges can be given a number. */
    public boolean isNumbered() {
        return !keepsMemoInField()
                && marked().size() == 1
                && marked().get(0).isCountable()
                && marked().get(0).key().stream().anyMatch(Parameter::isWhole)
                && (hasSizes || !scopes.isEmpty());
    }

    /** Returns what stands for one end of a parameter's range in each {@code Ranges} statement. */
    public List<Expr> bounds(int placeInKey, boolean last) {
        long before = marked().get(0).key().stream()
                .limit(placeInKey)
                .filter(Parameter::isWhole)
                .count();
        return scopes.stream()
                .map(scope -> scope.bounds().get(2 * (int) before + (last ? 1 : 0)))
                .toList();
    }

    /** Whether the range of a parameter of the key starts at 0 on every input. */
    public boolean startsAtZero(int placeInKey) {
        return bounds(placeInKey, false).stream()
                .allMatch(first -> first.intValue().equals(Optional.of(0)));
    }
}
