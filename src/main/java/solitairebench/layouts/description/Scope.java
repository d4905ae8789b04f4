package solitairebench.layouts.description;

import java.util.List;

/**
 * The statements that share one memo.
 *
 * @param ranges the user's {@code Ranges} statement, or an empty span before the first statement
 * @param bounds its arguments, first and last in turn
 * @param end that of the last statement
 */
public record Scope(Span ranges, List<String> bounds, int end) {
    public boolean holds(int offset) {
        return ranges.end() <= offset && offset < end;
    }
}
