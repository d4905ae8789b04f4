package solitairebench.layouts.description;

/**
 * A call that passes the memo on.
 *
 * @param span of a method reference, or an empty one where the first argument stands
 * @param target what a lambda in place of that reference would call
 */
public record Call(Span span, int arguments, String target) {
    public boolean isReference() {
        return span.start() < span.end();
    }
}
