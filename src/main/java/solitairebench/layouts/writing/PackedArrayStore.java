package solitairebench.layouts.writing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** Keeps results in one flat array, with a bit for each that says whether it is solved. An array of primitives is reused. */
final class PackedArrayStore implements Store {
    private final Identifiers names;
    private final KeySpace grid;
    private final Method marked;
    private final String type;
    private final Expr results;
    private final Expr solved;

    PackedArrayStore(MarkedClass source, Identifiers names) {
        this.names = names;
        this.grid = new KeySpace(source, names);
        this.marked = source.marked().get(0);
        this.type = names.variables.fresh(FreshNames.capital(marked.name()) + "Memo");
        this.results = names.variable("results");
        this.solved = names.variable("solved");
    }

    @Override
    public String type() {
        return type;
    }

    @Override
    public Expr create(List<Expr> bounds) {
        return Expr.create(type, grid.arguments(bounds));
    }

    @Override
    public boolean isClosed() {
        return marked.result().isPrimitive();
    }

    @Override
    public List<Stmt> lookUp(Method method) {
        Function<String, Expr> field = names.memo::field;
        Expr solve = names.solve(method, names.memo);
        Expr index = names.variable("index");
        Expr word = field.apply(solved.text()).at(index.op(">>>", 6));
        Expr bit = Expr.literal("1L").op("<<", index);
        Expr entry = field.apply(results.text()).at(index);
        Expr result = names.variable("result");
        return List.of(
                Stmt.when(grid.holds(field).not(), new Stmt.Return(solve)),
                Stmt.declare(
                        "int",
                        index.text(),
                        KeySpace.index(grid.axes.get(0).offset(field), grid.axes.subList(1, grid.axes.size()), field)),
                new Stmt.If(
                        word.op("&", bit).op("!=", 0),
                        names.returning(entry, names.entryType(method), method),
                        List.of()),
                Stmt.declare(method.result().type(), result.text(), solve),
                Stmt.of(entry.assign(result)),
                Stmt.of(word.assign("|=", bit)),
                new Stmt.Return(result));
    }

    @Override
    public List<Stmt> nestedClass() {
        String array = names.entryType(marked) + "[]";
        Expr size = names.variable("size");
        Expr fresh = Expr.newArray(names.entryType(marked), List.of(size));
        List<Stmt> fields = new ArrayList<>(grid.fields());
        fields.addAll(List.of(Stmt.field("final " + array, results.text()), Stmt.field("final long[]", solved.text())));
        Expr taken = names.variable("spare");
        List<Stmt> allocation = new ArrayList<>(List.of(
                KeySpace.WHY_A_DOUBLE,
                Stmt.declare("int", size.text(), grid.size(grid.axes).castTo("int"))));
        if (isClosed()) {
            allocation.add(Stmt.declare(array, taken.text(), Expr.invoke("takeSpare", List.of(size))));
        }
        allocation.add(
                Stmt.of(results.assign(isClosed() ? taken.op("!=", Expr.NULL).choose(taken, fresh) : fresh)));
        allocation.add(Stmt.of(solved.assign(
                Expr.newArray("long", List.of(size.op("/", Long.SIZE).plus(1))))));
        List<List<Stmt>> members = new ArrayList<>(List.of(fields, List.of(grid.constructor(type, allocation))));
        Spare spare = Spare.of(names, array);
        if (isClosed()) {
            // An array that is too small must be out of reach before a larger one is made, so it is taken in a method
            // of its own.
            List<Stmt> take = new ArrayList<>(spare.take(taken));
            take.add(new Stmt.Return(taken.op("!=", Expr.NULL)
                    .and(taken.field("length").op(">=", size))
                    .choose(taken, Expr.NULL)));
            members.add(
                    0,
                    spare.declaration(
                            "The last search's array, since a new one costs more than a sparse search. Its values are never read."));
            members.add(List.of(
                    Identifiers.method("private static " + array + " takeSpare", List.of("int " + size), take)));
            members.add(spare.close(List.of(), results));
        }
        return List.of(
                new Stmt.Javadoc(
                        "The results of one search in one flat array, and a bit for each that says whether it is solved."),
                new Stmt.NestedClass(
                        type, isClosed() ? spare.closeable() : Optional.empty(), Identifiers.spaced(members)));
    }
}
