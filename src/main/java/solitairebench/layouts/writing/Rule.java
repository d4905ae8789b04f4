package solitairebench.layouts.writing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** The statements of a marked method, which can be simplified once the outcome of a test is known. */
record Rule(List<Stmt> statements) {
    Stream<Stmt> allStatements() {
        return statements.stream().flatMap(Stmt::all);
    }

    Stream<Expr> allExpressions() {
        return allStatements()
                .flatMap(statement -> statement.expressions().stream())
                .flatMap(Expr::all);
    }

    List<Expr> calls() {
        return allExpressions()
                .filter(part -> part.form() == Expr.Form.RECURSIVE_CALL)
                .toList();
    }

    List<Stmt.Declare> declarations() {
        return allStatements()
                .filter(Stmt.Declare.class::isInstance)
                .map(Stmt.Declare.class::cast)
                .toList();
    }

    /** Whether its statements can be moved and copied: each has a form here, and no local variable hides or repeats a name. */
    boolean canBeCopied() {
        List<String> locals = declarations().stream().map(Stmt.Declare::name).toList();
        return allStatements().noneMatch(Stmt.Other.class::isInstance)
                && Set.copyOf(locals).size() == locals.size()
                && allExpressions()
                        .noneMatch(part -> part.form() == Expr.Form.TEXT
                                || ((part.form() == Expr.Form.NAME
                                                || (part.form() == Expr.Form.FIELD
                                                        && part.parts().isEmpty()))
                                        && locals.contains(part.text().split("\\W", 2)[0])));
    }

    /** Returns the statements that run at every position: those up to the first that may leave the method. */
    List<Stmt> certainStatements() {
        int end = 0;
        while (end < statements.size()
                && statements
                        .get(end)
                        .all()
                        .noneMatch(one -> one instanceof Stmt.Return || one instanceof Stmt.Other)) {
            end++;
        }
        return statements.subList(0, Math.min(end + 1, statements.size()));
    }

    /** Returns the expressions that are evaluated at every position. */
    Stream<Expr> certainExpressions() {
        return certainStatements().stream()
                .flatMap(statement -> statement.expressions().stream())
                .flatMap(Rule::certainParts);
    }

    private static Stream<Expr> certainParts(Expr whole) {
        boolean branches = whole.form() == Expr.Form.CONDITIONAL
                || whole.is(Expr.Form.BINARY, "&&")
                || whole.is(Expr.Form.BINARY, "||");
        return Stream.concat(
                Stream.of(whole),
                whole.parts().stream().limit(branches ? 1 : Long.MAX_VALUE).flatMap(Rule::certainParts));
    }

    Rule map(UnaryOperator<Expr> change) {
        return new Rule(
                statements.stream().map(statement -> statement.map(change)).toList());
    }

    Rule replacing(Expr old, Expr replacement) {
        return map(whole -> replaced(whole, old, replacement));
    }

    private static Expr replaced(Expr whole, Expr old, Expr replacement) {
        return whole.equals(old) ? replacement : whole.mapParts(part -> replaced(part, old, replacement));
    }

    /** Returns what is left of it where a test has this outcome. */
    Rule assuming(Expr test, boolean outcome) {
        return new Rule(pruned(replacing(test, outcome ? Expr.TRUE : Expr.FALSE).map(Rule::folded).statements));
    }

    private static boolean isKnown(Expr test) {
        return test.equals(Expr.TRUE) || test.equals(Expr.FALSE);
    }

    /** An operand that would have been evaluated stays, since it may throw. */
    private static Expr folded(Expr unfolded) {
        Expr whole = unfolded.mapParts(Rule::folded);
        if (whole.is(Expr.Form.PREFIX, "!") && isKnown(whole.part(0))) {
            return whole.part(0).equals(Expr.TRUE) ? Expr.FALSE : Expr.TRUE;
        }
        if (whole.is(Expr.Form.BINARY, "&&") || whole.is(Expr.Form.BINARY, "||")) {
            Expr neutral = whole.text().equals("&&") ? Expr.TRUE : Expr.FALSE;
            Expr left = whole.part(0).equals(neutral)
                    ? whole.part(1)
                    : isKnown(whole.part(0)) || whole.part(1).equals(neutral) ? whole.part(0) : whole;
            if (isKnown(whole.part(1))
                    && !whole.part(1).equals(neutral)
                    && whole.part(0).all().noneMatch(Purity::mayActOrThrow)) {
                return whole.part(1);
            }
            return isKnown(left) || left.type().equals("boolean") ? left : whole;
        }
        if (whole.form() == Expr.Form.CONDITIONAL && isKnown(whole.part(0)) && Purity.isPrimitive(whole.type())) {
            // Both branches had a say in the type of the whole.
            Expr branch = whole.part(whole.part(0).equals(Expr.TRUE) ? 1 : 2);
            return isKnown(branch) || branch.type().equals(whole.type()) ? branch : branch.castTo(whole.type());
        }
        return whole;
    }

    private static List<Stmt> pruned(List<Stmt> statements) {
        List<Stmt> left = new ArrayList<>();
        for (int i = 0; i < statements.size() && !leaves(left); i++) {
            if (!(statements.get(i) instanceof Stmt.If choice)) {
                left.add(statements.get(i));
            } else if (isKnown(choice.test())) {
                left.addAll(pruned(choice.test().equals(Expr.TRUE) ? choice.then() : choice.otherwise()));
            } else {
                left.add(new Stmt.If(choice.test(), pruned(choice.then()), pruned(choice.otherwise())));
            }
        }
        return left;
    }

    /** Whether these statements are sure to leave the method. */
    private static boolean leaves(List<Stmt> statements) {
        Stmt last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
        return last instanceof Stmt.Return
                || (last instanceof Stmt.Other other && other.leaves())
                || (last instanceof Stmt.If choice && leaves(choice.then()) && leaves(choice.otherwise()));
    }

    /** Returns it as the body of a loop, in which each result is stored instead of returned. */
    List<Stmt> storing(UnaryOperator<Expr> store) {
        return storing(statements, store, true);
    }

    private static List<Stmt> storing(List<Stmt> statements, UnaryOperator<Expr> store, boolean endsTheLoop) {
        List<Stmt> body = new ArrayList<>();
        for (int i = 0; i < statements.size(); i++) {
            List<Stmt> rest = statements.subList(i + 1, statements.size());
            if (statements.get(i) instanceof Stmt.Return result) {
                body.add(Stmt.of(store.apply(result.value())));
                body.addAll(endsTheLoop ? List.of() : List.of(new Stmt.Continue()));
            } else if (!(statements.get(i) instanceof Stmt.If choice)) {
                body.add(statements.get(i));
            } else if (leaves(choice.then()) && choice.otherwise().isEmpty()) {
                body.add(new Stmt.If(
                        choice.test(), storing(choice.then(), store, endsTheLoop), storing(rest, store, endsTheLoop)));
                break;
            } else {
                boolean isLast = endsTheLoop && rest.isEmpty();
                body.add(new Stmt.If(
                        choice.test(),
                        storing(choice.then(), store, isLast),
                        storing(choice.otherwise(), store, isLast)));
            }
        }
        return body;
    }
}
