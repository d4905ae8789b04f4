package solitairebench.layouts.writing;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.type.TypeKind;
import solitairebench.layouts.description.Parameter;
import solitairebench.layouts.syntax.Expr;

/**
 * One parameter of the key, as a dimension of an array. The methods that read a bound take the means to reach a field,
 * which differ inside and outside the memo's class.
 *
 * @param literalFirst the lower end of its range, if that is the same number everywhere, so that it needs no field
 */
record Axis(Parameter parameter, Optional<Integer> literalFirst, String firstField, String lastField) {
    /** Reaches a field from inside the memo's class. */
    static final Function<String, Expr> INSIDE = Expr::variable;

    String name() {
        return parameter.name();
    }

    Expr value() {
        return Expr.variable(name());
    }

    boolean isLong() {
        return parameter.kind() == TypeKind.LONG;
    }

    /** Returns the type in which the memo's own methods take it. Any type narrower than an int is taken as an int. */
    String type() {
        return parameter.isWhole() && !isLong() ? "int" : parameter.type();
    }

    /** Whether its range is the same for every input, as that of a boolean is. */
    boolean isBoolean() {
        return parameter.kind() == TypeKind.BOOLEAN;
    }

    Expr first(Function<String, Expr> field) {
        return literalFirst.map(Expr::literal).orElseGet(() -> field.apply(firstField));
    }

    Expr last(Function<String, Expr> field) {
        return isBoolean() ? Expr.literal(1) : field.apply(lastField);
    }

    Expr extent(Function<String, Expr> field) {
        return last(field).minus(first(field)).plus(1);
    }

    /** Returns the number that stands for a value. */
    static Expr coordinate(Parameter parameter, Expr value) {
        if (parameter.isWhole()) {
            return value;
        }
        return parameter.kind() == TypeKind.BOOLEAN
                ? value.choose(Expr.literal(1), Expr.literal(0))
                : value.call("ordinal");
    }

    Expr coordinate() {
        return coordinate(parameter, value());
    }

    /** Returns the place of its value within its range. */
    Expr offset(Function<String, Expr> field) {
        return (isLong() ? value().castTo("int") : coordinate()).minus(first(field));
    }

    /** Returns the conditions under which its value lies within its range. */
    List<Expr> within(Function<String, Expr> field) {
        if (parameter.isWhole()) {
            return List.of(value().op(">=", first(field)), value().op("<=", last(field)));
        }
        return isBoolean() ? List.of() : List.of(value().op("!=", Expr.NULL));
    }
}
