package solitairebench.layouts.writing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** Knows which parts of a rule stay the same along a row, and which move with the inner loop. */
final class RowFacts {
    private final Rule rule;
    private final TableClass table;
    private final String inner;

    /** The values of the local variables that are never assigned again, in terms of the parameters. */
    private final Map<String, Expr> definitions = new HashMap<>();

    RowFacts(Rule rule, TableClass table) {
        this.rule = rule;
        this.table = table;
        this.inner = table.inner().axis().name();
        Set<String> assigned = rule.allExpressions()
                .filter(part -> part.form() == Expr.Form.ASSIGNMENT || Purity.isStep(part))
                .filter(part -> part.part(0).form() == Expr.Form.VARIABLE)
                .map(part -> part.part(0).text())
                .collect(Collectors.toSet());
        List<String> locals =
                rule.declarations().stream().map(Stmt.Declare::name).toList();
        for (Stmt.Declare local : rule.declarations()) {
            local.value()
                    .filter(value ->
                            !assigned.contains(local.name()) && Collections.frequency(locals, local.name()) == 1)
                    .filter(value -> value.type().equals(local.type())
                            || (Purity.isPrimitive(value.type()) && Purity.isPrimitive(local.type())))
                    .map(value -> value.type().equals(local.type()) ? value : value.castTo(local.type()))
                    .ifPresent(value -> definitions.put(local.name(), resolved(value)));
        }
    }

    /** Replaces each local variable with its value. */
    Expr resolved(Expr expression) {
        return expression.form() == Expr.Form.VARIABLE
                ? definitions.getOrDefault(expression.text(), expression)
                : expression.mapParts(this::resolved);
    }

    boolean isConstantInRow(Expr expression) {
        return resolved(expression)
                .all()
                .allMatch(part -> Purity.mayBeLifted(part)
                        && (part.form() != Expr.Form.VARIABLE || isOtherParameter(part.text())));
    }

    private boolean isOtherParameter(String name) {
        return !name.equals(inner)
                && table.method.parameters().stream()
                        .anyMatch(parameter -> parameter.name().equals(name));
    }

    /** Whether an expression may be evaluated ahead of the rule: all of it that can throw would be evaluated anyway. */
    boolean mayComeFirst(Expr expression) {
        Set<Expr> certain = rule.certainExpressions().map(this::resolved).collect(Collectors.toSet());
        return mayComeFirst(resolved(expression), certain);
    }

    private static boolean mayComeFirst(Expr expression, Set<Expr> certain) {
        return certain.contains(expression)
                || (!Purity.mayActOrThrow(expression)
                        && expression.parts().stream().allMatch(part -> mayComeFirst(part, certain)));
    }

    /**
     * A parameter, plus or minus an amount that is constant in a row.
     *
     * @param amount is not negative if it is a number; otherwise the written code must check that
     */
    record Shift(boolean down, Expr amount) {
        static final Shift NONE = new Shift(false, Expr.literal(0));

        boolean isNone() {
            return amount.intValue().equals(Optional.of(0));
        }
    }

    /** Reads an {@code int} expression as a shift of a parameter, if it is one. */
    Optional<Shift> shiftOf(Expr expression, String parameter) {
        List<Expr> added = new ArrayList<>();
        List<Expr> taken = new ArrayList<>();
        Expr whole = resolved(expression);
        if (whole.is(Expr.Form.VARIABLE, parameter)) {
            return Optional.of(Shift.NONE);
        }
        collectTerms(whole, added, taken);
        Optional<Expr> own = added.stream()
                .filter(term -> term.is(Expr.Form.VARIABLE, parameter))
                .findFirst();
        own.ifPresent(added::remove);
        if (own.isEmpty()
                || !whole.type().equals("int")
                || !Stream.concat(added.stream(), taken.stream()).allMatch(this::isConstantInRow)) {
            return Optional.empty();
        }
        if (Stream.concat(added.stream(), taken.stream())
                .allMatch(term -> term.intValue().isPresent())) {
            return total(added, taken).intValue().map(number -> new Shift(number < 0, Expr.literal(Math.abs(number))));
        }
        boolean down = taken.stream().anyMatch(term -> term.intValue().isEmpty());
        return Optional.of(new Shift(down, down ? total(taken, added) : total(added, taken)));
    }

    private static void collectTerms(Expr sum, List<Expr> added, List<Expr> taken) {
        boolean subtracts = sum.is(Expr.Form.BINARY, "-");
        if ((subtracts || sum.is(Expr.Form.BINARY, "+")) && sum.type().equals("int")) {
            collectTerms(sum.part(0), added, taken);
            collectTerms(sum.part(1), subtracts ? taken : added, subtracts ? added : taken);
        } else {
            added.add(sum);
        }
    }

    private static Expr total(List<Expr> added, List<Expr> taken) {
        Expr sum = added.stream().reduce(Expr::plus).orElse(Expr.literal(0));
        for (Expr term : taken) {
            sum = sum.minus(term);
        }
        return sum;
    }
}
