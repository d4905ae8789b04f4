package solitairebench.layouts.writing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** The one static field of a written file. It keeps the memory of a search for the next, by a soft reference. */
record Spare(Identifiers names, String heldType, Expr field) {
    static Spare of(Identifiers names, String heldType) {
        return new Spare(names, heldType, names.variable("SPARE"));
    }

    private String softType() {
        return names.imports.name("java.lang.ref.SoftReference");
    }

    List<Stmt> declaration(String comment) {
        String atomic = names.imports.name("java.util.concurrent.atomic.AtomicReference");
        return List.of(
                new Stmt.Javadoc(comment),
                Stmt.declare(
                        "private static final " + atomic + "<" + softType() + "<" + heldType + ">>",
                        field.text(),
                        Expr.create(atomic + "<>", List.of())));
    }

    /** Takes what is kept, or null, into a new variable. No other thread can then have it. */
    List<Stmt> take(Expr into) {
        Expr kept = names.variable("kept");
        return List.of(
                Stmt.declare(softType() + "<" + heldType + ">", kept.text(), field.call("getAndSet", Expr.NULL)),
                Stmt.declare(heldType, into.text(), kept.op("==", Expr.NULL).choose(Expr.NULL, kept.call("get"))));
    }

    /** Returns the method that runs some statements and then keeps an object. */
    List<Stmt> close(List<Stmt> first, Expr held) {
        List<Stmt> body = new ArrayList<>(first);
        body.add(Stmt.of(field.call("set", Expr.create(softType() + "<>", List.of(held)))));
        return List.of(
                new Stmt.Annotation(names.imports.name("java.lang.Override")),
                Identifiers.method("public void close", List.of(), body));
    }

    Optional<String> closeable() {
        return Optional.of(names.imports.name("java.lang.AutoCloseable"));
    }
}
