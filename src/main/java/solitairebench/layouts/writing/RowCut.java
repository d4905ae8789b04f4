package solitairebench.layouts.writing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import solitairebench.layouts.description.Order;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/**
 * Cuts a row into its edges and its inside. Inside, the tests for base cases have one outcome and every call is a solved
 * position, so a copy of the rest of the rule runs there without those tests. The edges are left to the user's own method.
 */
final class RowCut {
    /** A position that is solved by a call of the user's method costs about as much as so many inside a cut. */
    private static final double COST_OF_A_CALL = 5;

    private static final Map<String, String> MIRRORED =
            Map.of("<", ">", "<=", ">=", ">", "<", ">=", "<=", "==", "==", "!=", "!=");
    private static final Map<String, String> NEGATED =
            Map.of("<", ">=", "<=", ">", ">", "<=", ">=", "<", "==", "!=", "!=", "==");

    /** A condition of the inside. It is a limit, or else a test that is constant in a row. */
    private record Condition(Expr test, Optional<Limit> limit) {}

    private final TableClass table;
    private final TableClass.AxisLoop inner;
    private final List<Condition> conditions = new ArrayList<>();
    private Rule rule;
    private RowFacts facts;

    private RowCut(TableClass table) {
        this.table = table;
        this.inner = table.inner();
        this.rule = new Rule(table.marked.rule());
        this.facts = new RowFacts(rule, table);
    }

    /** Returns nothing if the rule is not plain enough to be cut. */
    static Optional<RowCut> of(TableClass table) {
        boolean fits = table.loops.size() > 1
                && table.split() != Order.Split.MASKS
                && table.method.result().isPrimitive()
                && table.inner().axis().parameter().kind() == TypeKind.INT
                && table.grid.axes.stream()
                        .allMatch(axis -> axis.type().equals(axis.parameter().type()));
        if (!fits) {
            return Optional.empty();
        }
        var cut = new RowCut(table);
        while (cut.rule.allExpressions().toList().stream().anyMatch(cut::decide)) {
            // Each decision may make a later test certain to be evaluated.
        }
        return Optional.of(cut)
                .filter(any -> !cut.rule.calls().isEmpty()
                        && cut.rule.canBeCopied()
                        && cut.rule.calls().stream().allMatch(cut::requireSolved));
    }

    /** Each test or read of the input that moves with the inner loop adds to the cost. */
    static double costOf(TableClass table) {
        return table.cut
                .map(cut -> 1
                        + 0.2
                                * cut.rule
                                        .allExpressions()
                                        .filter(part -> part.form() == Expr.Form.INDEX
                                                || part.form() == Expr.Form.PURE_CALL
                                                || MIRRORED.containsKey(part.text()))
                                        .filter(part -> !cut.facts.isConstantInRow(part))
                                        .count())
                .orElse(COST_OF_A_CALL);
    }

    /** Takes the side of a test on which the rule recurses, if the inside can be held to it. Returns whether it did. */
    private boolean decide(Expr test) {
        boolean isCompound =
                test.is(Expr.Form.BINARY, "&&") || test.is(Expr.Form.BINARY, "||") || test.is(Expr.Form.PREFIX, "!");
        if (!test.type().equals("boolean") || isCompound || !facts.mayComeFirst(test)) {
            return false;
        }
        int ifTrue = rule.assuming(test, true).calls().size();
        int ifFalse = rule.assuming(test, false).calls().size();
        boolean outcome = ifTrue > ifFalse;
        Expr resolved = facts.resolved(test);
        boolean isConstant = facts.isConstantInRow(test);
        if (ifTrue == ifFalse || (isConstant && Math.min(ifTrue, ifFalse) > 0)) {
            return false;
        }
        Optional<Limit> limit = table.loops.stream()
                .filter(loop -> isConstant != loop.equals(inner))
                .flatMap(loop -> limitOf(resolved, outcome, loop.axis()).stream())
                .findFirst();
        if (limit.isEmpty() && !isConstant) {
            return false;
        }
        limit.ifPresentOrElse(this::require, () -> require(outcome ? resolved : resolved.not()));
        rule = rule.assuming(test, outcome);
        facts = new RowFacts(rule, table);
        return true;
    }

    /** Returns a limit on an axis within which a comparison has this outcome. */
    private Optional<Limit> limitOf(Expr comparison, boolean outcome, Axis axis) {
        if (comparison.form() != Expr.Form.BINARY
                || !MIRRORED.containsKey(comparison.text())
                || !comparison.parts().stream().allMatch(side -> side.type().equals("int"))) {
            return Optional.empty();
        }
        boolean mirrored = facts.shiftOf(comparison.part(0), axis.name()).isEmpty();
        Expr bound = comparison.part(mirrored ? 0 : 1);
        String written = mirrored ? requireNonNull(MIRRORED.get(comparison.text())) : comparison.text();
        String operator = outcome ? written : requireNonNull(NEGATED.get(written));
        boolean isInner = axis.equals(inner.axis());
        // A row that is merely not the base case may lie on either side of it, unless that case is the first row.
        boolean eitherSide = operator.equals("!=")
                && !isInner
                && !(bound.intValue().isPresent() && bound.intValue().equals(axis.literalFirst()));
        if (operator.equals("==")
                || eitherSide
                || !facts.isConstantInRow(bound)
                || (!isInner && bound.intValue().isEmpty())) {
            return Optional.empty();
        }
        return facts.shiftOf(comparison.part(mirrored ? 1 : 0), axis.name()).flatMap(shift -> {
            boolean isLower = operator.equals("!=")
                    ? (shift.isNone() ? bound.intValue().isPresent() : shift.down())
                    : operator.startsWith(">");
            boolean fits = shift.isNone() || (isInner && shift.down() == isLower);
            return fits
                    ? Optional.of(Limit.of(
                            axis, isLower, bound, shift.amount(), !operator.endsWith("=") || operator.equals("!=")))
                    : Optional.empty();
        });
    }

    private void require(Expr test) {
        if (conditions.stream().noneMatch(known -> known.test.toString().equals(test.toString()))) {
            conditions.add(new Condition(test, Optional.empty()));
        }
    }

    private void require(Limit limit) {
        Axis axis = limit.axis();
        if (limit.margin().intValue().isEmpty() && !isNeverNegative(limit.margin())) {
            require(limit.margin().op(">=", 0));
        }
        Limit ofRange = Limit.of(
                axis,
                limit.isLower(),
                limit.isLower() ? axis.first(table::field) : axis.last(table::field),
                Expr.literal(0),
                false);
        boolean known = Stream.concat(
                        Stream.of(ofRange), conditions.stream().flatMap(condition -> condition.limit.stream()))
                .anyMatch(other -> limit.followsFrom(other)
                        || limit.test().toString().equals(other.test().toString()));
        if (!known) {
            conditions.add(new Condition(limit.test(), Optional.of(limit)));
        }
    }

    private boolean isNeverNegative(Expr amount) {
        return table.grid.axes.stream()
                .anyMatch(axis -> amount.is(Expr.Form.VARIABLE, axis.name())
                        && axis.literalFirst().orElse(-1) >= 0);
    }

    /** Holds the inside to where a call is a solved position. Returns false if that cannot be told for a whole row. */
    private boolean requireSolved(Expr call) {
        if (call.arguments().size() != table.method.parameters().size()) {
            return false;
        }
        boolean isPassed = false;
        for (TableClass.AxisLoop loop : table.loops) {
            Axis axis = loop.axis();
            Expr argument = argumentFor(call, axis);
            Optional<RowFacts.Shift> shift = facts.shiftOf(argument, axis.name())
                    .filter(found -> found.amount().intValue().isPresent() || loop.equals(inner));
            if (!facts.mayComeFirst(argument)
                    || (shift.isEmpty() && (!isPassed || loop.equals(inner) || !facts.isConstantInRow(argument)))) {
                return false;
            }
            if (shift.isEmpty()) {
                requireWithin(facts.resolved(argument), loop);
            } else if (!shift.get().isNone()) {
                boolean down = shift.get().down();
                Expr amount = shift.get().amount();
                if (!isPassed) {
                    boolean tooFar =
                            loop.equals(table.outer()) && amount.intValue().orElseThrow() > table.reach();
                    if (down == loop.descending() || tooFar || !table.recorded().contains(loop)) {
                        return false;
                    }
                    if (amount.intValue().isEmpty()) {
                        require(amount.op(">", 0));
                    }
                }
                isPassed = true;
                require(Limit.of(axis, down, down ? table.lowestRead(loop) : table.highestRead(loop), amount, false));
            }
        }
        return isPassed;
    }

    private void requireWithin(Expr argument, TableClass.AxisLoop loop) {
        if (loop.axis().parameter().isWhole()) {
            require(argument.op(">=", table.lowestRead(loop)));
            require(argument.op("<=", table.highestRead(loop)));
        }
    }

    private Expr argumentFor(Expr call, Axis axis) {
        return call.arguments().get(table.method.parameters().indexOf(axis.parameter()));
    }

    /**
     * Returns the statements that solve a row.
     *
     * @param solveEdge gives those that solve one position, with the user's method, into a cell
     * @param more are further conditions of the inside
     */
    List<Stmt> statements(Function<Expr, List<Stmt>> solveEdge, List<Expr> more) {
        Expr value = inner.axis().value();
        boolean down = inner.descending();
        Expr end = down ? table.lowestRun(inner) : table.highestRun(inner);
        List<Expr> ends = conditions.stream()
                .flatMap(condition -> condition.limit.stream())
                .filter(limit -> limit.axis().equals(inner.axis()) && limit.isLower() == down)
                .map(Limit::lastValue)
                .toList();
        List<Stmt> inside =
                new ArrayList<>(List.of(new Stmt.Comment("From here on, every call is a solved position.")));
        Expr endInside = end;
        if (!ends.isEmpty()) {
            endInside = table.names.variable("end");
            inside.add(Stmt.declare(
                    "int",
                    endInside.text(),
                    ends.stream().reduce(end, (one, other) -> table.names.math(down ? "max" : "min", one, other))));
        }
        var body = new RowBody(table, rule);
        inside.addAll(body.loop(endInside));
        List<Stmt> edge = new ArrayList<>(solveEdge.apply(body.cell()));
        edge.add(Stmt.of(value.step(down)));
        Expr isInside =
                Expr.allOf(Stream.concat(more.stream(), conditions.stream().map(Condition::test))
                        .toList());
        List<Stmt> statements = new ArrayList<>(List.of(body.start()));
        statements.add(Stmt.declare("int", value.text(), down ? table.highestRun(inner) : table.lowestRun(inner)));
        statements.add(
                new Stmt.While(value.op(inner.before() + "=", end), List.of(new Stmt.If(isInside, inside, edge))));
        return statements;
    }
}
