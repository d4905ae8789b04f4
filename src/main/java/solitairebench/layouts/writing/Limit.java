package solitairebench.layouts.writing;

import java.util.Optional;
import solitairebench.layouts.syntax.Expr;

/**
 * A limit on a loop's variable: {@code x - margin >= bound} or {@code x + margin <= bound}, in exact arithmetic. The
 * margin is not negative, so where the limit holds, the user's {@code int} arithmetic does not wrap round.
 */
record Limit(Axis axis, boolean isLower, Expr bound, Expr margin, boolean isStrict) {
    /** Joins the numbers in it, so that equal limits are seen to be equal. */
    static Limit of(Axis axis, boolean isLower, Expr bound, Expr margin, boolean isStrict) {
        int sign = isLower ? 1 : -1;
        Expr zero = Expr.literal(0);
        if (bound.intValue().isPresent() && margin.intValue().isPresent()) {
            return new Limit(
                    axis, isLower, bound.plus(sign * (margin.intValue().get() + (isStrict ? 1 : 0))), zero, false);
        }
        return margin.intValue().equals(Optional.of(1)) && !isStrict
                ? new Limit(axis, isLower, bound, zero, true)
                : new Limit(axis, isLower, bound, margin, isStrict);
    }

    private boolean hasNoMargin() {
        return margin.intValue().equals(Optional.of(0));
    }

    /** Whether it holds wherever the other limit does. */
    boolean followsFrom(Limit other) {
        if (!axis.equals(other.axis) || isLower != other.isLower || !hasNoMargin()) {
            return equals(other);
        }
        if (bound.intValue().isPresent() && other.bound.intValue().isPresent()) {
            return (isLower ? 1 : -1)
                            * Integer.compare(
                                    other.bound.intValue().get(),
                                    bound.intValue().get())
                    >= 0;
        }
        return bound.equals(other.bound) && (other.isStrict || !isStrict);
    }

    /** Returns the test that it holds. */
    Expr test() {
        Expr value = axis.value();
        String operator = (isLower ? ">" : "<") + (isStrict ? "" : "=");
        if (hasNoMargin()) {
            return isLower && bound.intValue().equals(Optional.of(1)) ? value.op(">", 0) : value.op(operator, bound);
        }
        if (isLower && bound.intValue().equals(Optional.of(0))) {
            return value.op(operator, margin);
        }
        boolean cannotWrap =
                isLower && axis.literalFirst().filter(first -> first >= 0).isPresent();
        return (cannotWrap || axis.isLong() ? value : value.castTo("long"))
                .op(isLower ? "-" : "+", margin)
                .op(operator, bound);
    }

    /** Returns the last value at which it holds. That cannot wrap round if the limit holds at any value. */
    Expr lastValue() {
        return isLower
                ? bound.plus(margin).plus(isStrict ? 1 : 0)
                : bound.minus(margin).plus(isStrict ? -1 : 0);
    }
}
