package solitairebench.layouts.description;

/**
 * A call that passes the memo on.
 *
 * @param span of a method reference, or an empty one where the first argument stands
 * @param target what a lambda in place of that reference would call
 * @param startsSearch whether it calls a marked method from outside the recursion
 */
public record Call(Span span, int arguments, String target, int nameEnd, boolean startsSearch) {
    public boolean isReference() {
        return span.start() < span.end();
    }
}
