package solitairebench.layouts.writing;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** Writes the inside of a row as a loop. Calls become reads, and what is constant in the row is worked out before the loop. */
final class RowBody {
    private static final Set<Expr.Form> VECTOR_FORMS =
            EnumSet.of(Expr.Form.VARIABLE, Expr.Form.METHOD, Expr.Form.BINARY, Expr.Form.RECURSIVE_CALL);

    private final TableClass table;
    private final Rule rule;
    private final RowFacts facts;
    private final Axis inner;
    private final String type;
    private final Expr row;
    private final FreshNames free;

    /** The variables that hold rows, by the text of the call that finds each. */
    private final Map<String, Expr> rows = new HashMap<>();

    private final List<Stmt> before = new ArrayList<>();

    RowBody(TableClass table, Rule rule) {
        this.table = table;
        this.rule = rule;
        this.facts = new RowFacts(rule, table);
        this.inner = table.inner().axis();
        this.type = table.method.result().type();
        this.row = table.names.variable("row");
        this.free = table.names.variables.copy();
        rows.put(table.rowOf(Axis::value).toString(), row);
    }

    /** Returns the declaration of the row that is being filled. */
    Stmt start() {
        return Stmt.declare(type + "[]", row.text(), table.rowOf(Axis::value));
    }

    Expr cell() {
        return read(row, inner.value());
    }

    private Expr read(Expr ofRow, Expr value) {
        return new Expr(Expr.Form.INDEX, "", List.of(ofRow, value.minus(inner.first(table::field))), type);
    }

    private Expr argument(Expr call, Axis axis) {
        return call.arguments().get(table.method.parameters().indexOf(axis.parameter()));
    }

    /** Returns the loop from the present position to {@code end}, after the statements that prepare it. */
    List<Stmt> loop(Expr end) {
        rule.certainStatements().stream()
                .filter(statement ->
                        statement instanceof Stmt.Declare local && facts.isConstantInRow(Expr.variable(local.name())))
                .forEach(before::add);
        Rule body = new Rule(rule.statements().stream()
                .filter(statement -> !before.contains(statement))
                .toList());
        boolean down = table.inner().descending();
        Optional<Expr> copied = callToCopy();
        Optional<Expr> carried = Optional.empty();
        for (Expr call : rule.calls().stream().distinct().toList()) {
            Expr ofRow = rowOf(call);
            Expr read = read(ofRow, argument(call, inner));
            if (copied.equals(Optional.of(call))) {
                before.addAll(copy(ofRow, shiftOf(call), down ? end : inner.value(), down ? inner.value() : end));
                read = cell();
            } else if (ofRow.equals(row)
                    && shiftOf(call).amount().equals(Expr.literal(1))
                    && !type.equals("boolean")
                    && carried.isEmpty()) {
                // A variable hands the last result on sooner than its cell does.
                read = new Expr(Expr.Form.VARIABLE, free.fresh("last"), List.of(), type);
                before.add(
                        Stmt.declare(type, read.text(), read(row, inner.value().plus(down ? 1 : -1))));
                carried = Optional.of(read);
            }
            body = body.replacing(call, read);
        }
        Expr justWritten = carried.orElse(row);
        body = lifted(body).map(whole -> withLast(justWritten, whole)).map(this::withoutBranchesToReads);
        UnaryOperator<Expr> store =
                carried.isEmpty() ? cell()::assign : result -> cell().assign(justWritten.assign(result));
        before.add(new Stmt.For(
                Optional.empty(),
                inner.value().op(down ? ">=" : "<=", end),
                inner.value().step(down),
                body.storing(store)));
        return before;
    }

    /** Returns the variable that holds the row which a call reads. */
    private Expr rowOf(Expr call) {
        Expr value = table.rowOf(axis -> facts.resolved(argument(call, axis)));
        return rows.computeIfAbsent(value.toString(), unseen -> {
            TableClass.AxisLoop outer = table.outer();
            boolean sameOuter = facts.resolved(argument(call, outer.axis()))
                    .is(Expr.Form.VARIABLE, outer.axis().name());
            Expr variable = Expr.variable(free.fresh(sameOuter ? "beside" : outer.descending() ? "next" : "previous"));
            before.add(Stmt.declare(type + "[]", variable.text(), value));
            return variable;
        });
    }

    private RowFacts.Shift shiftOf(Expr call) {
        return facts.shiftOf(argument(call, inner), inner.name()).orElseThrow();
    }

    /**
     * JDK 17 gives a loop vector instructions only if it has no branch, and all its arrays have the same index. So where
     * one call alone reads at another index, its stretch is first copied into the row. There are no such instructions for
     * the minimum of two longs, and there the copy would only cost.
     */
    private Optional<Expr> callToCopy() {
        List<Expr> shifted = rule.calls().stream()
                .distinct()
                .filter(call -> !shiftOf(call).isNone())
                .toList();
        boolean isStraight = rule.allStatements().noneMatch(Stmt.If.class::isInstance)
                && rule.allExpressions()
                        .allMatch(part ->
                                facts.isConstantInRow(part) || isExtreme(part) || VECTOR_FORMS.contains(part.form()));
        return shifted.size() == 1
                        && isStraight
                        && Set.of("int", "float", "double").contains(type)
                        && !rowOf(shifted.get(0)).equals(row)
                ? Optional.of(shifted.get(0))
                : Optional.empty();
    }

    private List<Stmt> copy(Expr ofRow, RowFacts.Shift shift, Expr low, Expr high) {
        Expr to = low.minus(inner.first(table::field));
        Expr from = shift.down() ? to.minus(shift.amount()) : to.plus(shift.amount());
        return List.of(
                new Stmt.Comment(
                        "After this copy all the arrays have one index, so the JIT can use vector instructions."),
                Stmt.of(table.names
                        .type("java.lang.System")
                        .call("arraycopy", ofRow, from, row, to, high.minus(low).plus(1))));
    }

    /** The JIT must assume that a store into the table changes any array of its type, so it cannot lift such reads itself. */
    private Rule lifted(Rule body) {
        return liftable(body, facts)
                .map(read -> {
                    Expr variable =
                            new Expr(Expr.Form.VARIABLE, free.fresh(nameOf(read) + "Here"), List.of(), read.type());
                    before.add(Stmt.declare(variable.type(), variable.text(), facts.resolved(read)));
                    return lifted(body.replacing(read, variable));
                })
                .orElse(body);
    }

    /** A read of the table can neither throw nor act, so it costs less than the branch that would skip it. */
    private Expr withoutBranchesToReads(Expr whole) {
        Expr changed = whole.mapParts(this::withoutBranchesToReads);
        boolean skipsARead = (whole.is(Expr.Form.BINARY, "&&") || whole.is(Expr.Form.BINARY, "||"))
                && whole.part(1).form() == Expr.Form.INDEX
                && rows.containsValue(whole.part(1).part(0));
        return skipsARead ? changed.part(0).op(whole.text().substring(1), changed.part(1)) : changed;
    }

    private static boolean isExtreme(Expr call) {
        return call.form() == Expr.Form.PURE_CALL
                && call.part(0).toString().matches("(java\\.lang\\.)?Math\\.(min|max)");
    }

    private static Optional<Expr> liftable(Rule rule, RowFacts facts) {
        return rule.certainExpressions()
                .filter(part -> part.form() == Expr.Form.INDEX || part.form() == Expr.Form.PURE_CALL)
                .filter(part -> Purity.isPrimitive(part.type().replace("[]", "")) && facts.isConstantInRow(part))
                .findFirst();
    }

    /** Names a read after the array, the string or the component that it reads. */
    private static String nameOf(Expr read) {
        return read.all()
                .filter(part -> part.form() == Expr.Form.VARIABLE
                        || part.form() == Expr.Form.FIELD
                        || (part.form() == Expr.Form.METHOD && !part.text().equals("charAt")))
                .map(Expr::text)
                .findFirst()
                .orElse("value");
    }

    /**
     * Each position waits for the cell that was written just before it, so that cell should pass through only the outermost
     * of nested calls of {@code Math.min} or {@code Math.max}. Among operands of one type, the order cannot change the result.
     */
    private static Expr withLast(Expr justWritten, Expr whole) {
        List<Expr> operands = isExtreme(whole)
                ? operandsOf(whole, whole).collect(Collectors.toCollection(ArrayList::new))
                : List.of();
        Optional<Expr> last = operands.stream()
                .filter(operand -> operand.all().anyMatch(justWritten::equals))
                .findFirst();
        boolean movable = operands.size() > 2
                && operands.stream()
                        .allMatch(operand -> operand.type().equals(whole.type())
                                && operand.all()
                                        .noneMatch(part -> part.form() == Expr.Form.ASSIGNMENT || Purity.isStep(part)));
        if (last.isEmpty() || !movable) {
            return whole.mapParts(part -> withLast(justWritten, part));
        }
        operands.remove(last.get());
        operands.add(last.get());
        return operands.stream()
                .reduce((one, other) -> whole.withParts(List.of(whole.part(0), one, other)))
                .orElseThrow();
    }

    private static Stream<Expr> operandsOf(Expr operand, Expr extreme) {
        return operand.form() == Expr.Form.PURE_CALL
                        && operand.part(0).toString().equals(extreme.part(0).toString())
                ? operand.arguments().stream().flatMap(part -> operandsOf(part, extreme))
                : Stream.of(operand);
    }
}
