package solitairebench.layouts.writing;

import java.util.List;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Parameter;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** The memo of the study, which hands every call to a {@code Trace}. */
record TraceStore(MarkedClass marked, Identifiers names) implements Store {
    static final String STUDYING = "solitairebench.layouts.studying.";

    @Override
    public String type() {
        return STUDYING + "Trace";
    }

    @Override
    public Expr create(List<Expr> bounds) {
        return bounds.size() == 1 ? Expr.name(type()).call("sized", bounds) : Expr.create(type(), bounds);
    }

    /** The trace checks the array itself, to say what is wrong with it. */
    @Override
    public List<Expr> boundsFrom(Expr sizes, Method method) {
        return List.of(sizes);
    }

    @Override
    public boolean takesRanges() {
        return marked.isNumbered();
    }

    @Override
    public List<Stmt> lookUp(Method method) {
        Expr position = method.isCountable()
                ? Expr.arrayOf(
                        "long", method.key().stream().map(TraceStore::numberOf).toList())
                : Expr.arrayOf("java.lang.Object", Identifiers.values(method.key()));
        Expr trace = marked.keepsMemoInField() ? Expr.name(type()).call("of", Expr.name("this")) : names.memo;
        return List.of(new Stmt.Return(trace.call(
                "call",
                Expr.literal(marked.marked().indexOf(method)),
                method.isStatic() ? Expr.NULL : Expr.name("this"),
                Expr.lambda(names.solve(method, names.memo)),
                position)));
    }

    /** Returns the statement by which a method tells the study that a workload has called it. */
    Stmt entering(MarkedClass.Caller caller) {
        return Stmt.of(
                Expr.name(type()).call("entered", Expr.literal(marked.callers().indexOf(caller))));
    }

    /** Returns the number that stands for a parameter's value in a position. */
    static Expr numberOf(Parameter parameter) {
        Expr value = Expr.variable(parameter.name());
        return parameter.constants().isEmpty()
                ? Axis.coordinate(parameter, value)
                : value.op("==", Expr.NULL).choose(Expr.literal(-1), value.call("ordinal"));
    }

    @Override
    public List<Stmt> nestedClass() {
        return List.of();
    }
}
