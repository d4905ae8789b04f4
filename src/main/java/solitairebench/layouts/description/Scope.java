package solitairebench.layouts.description;

import java.util.List;
import solitairebench.layouts.syntax.Expr;

/**
 * The statements that share one memo.
 *
 * @param ranges the user's {@code Ranges} statement
 * @param bounds its arguments, first and last in turn
 * @param end where the last statement of its block ends
 */
public record Scope(Span ranges, List<Expr> bounds, int end) {
    public boolean holds(int offset) {
        return ranges.end() <= offset && offset < end;
    }
}
