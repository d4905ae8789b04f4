package solitairebench.layouts.writing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** Keeps results in arrays of arrays, with one level for each parameter of the key. */
final class NestedArrayStore implements Store {
    private final Identifiers names;
    private final KeySpace grid;
    private final Method marked;
    private final String type;
    private final String results;
    private final String solved;

    NestedArrayStore(MarkedClass source, Identifiers names) {
        this.names = names;
        this.grid = new KeySpace(source, names);
        this.marked = source.marked().get(0);
        this.type = names.variables.fresh(FreshNames.capital(marked.name()) + "Memo");
        this.results = names.variables.fresh("results");
        this.solved = names.variables.fresh("solved");
    }

    @Override
    public String type() {
        return type;
    }

    @Override
    public Expr create(List<Expr> bounds) {
        return Expr.create(type, grid.arguments(bounds));
    }

    private Expr entryOf(String array) {
        Expr entry = names.memo.field(array);
        for (Axis axis : grid.axes) {
            entry = entry.at(axis.offset(names.memo::field));
        }
        return entry;
    }

    @Override
    public List<Stmt> lookUp(Method method) {
        Expr solve = names.solve(method, names.memo);
        List<Stmt> body = new ArrayList<>(List.of(
                Stmt.when(grid.holds(names.memo::field).not(), new Stmt.Return(solve)),
                Stmt.when(
                        entryOf(solved).not(),
                        Stmt.of(entryOf(results).assign(solve)),
                        Stmt.of(entryOf(solved).assign(Expr.TRUE)))));
        body.addAll(names.returning(entryOf(results), names.entryType(method), method));
        return body;
    }

    @Override
    public List<Stmt> nestedClass() {
        String brackets = "[]".repeat(grid.axes.size());
        List<Stmt> fields = new ArrayList<>(grid.fields());
        fields.add(Stmt.field("final " + names.entryType(marked) + brackets, results));
        fields.add(Stmt.field("final boolean" + brackets, solved));
        List<Expr> lengths = grid.axes.stream().map(grid::length).toList();
        List<Stmt> allocation = new ArrayList<>(grid.limit(grid.axes));
        allocation.add(Stmt.of(Expr.variable(results).assign(Expr.newArray(names.entryType(marked), lengths))));
        allocation.add(Stmt.of(Expr.variable(solved).assign(Expr.newArray("boolean", lengths))));
        Stmt constructor = grid.constructor(type, allocation);
        return List.of(
                new Stmt.Javadoc("The results of one search."),
                new Stmt.NestedClass(
                        type, Optional.empty(), Identifiers.spaced(List.of(fields, List.of(constructor)))));
    }
}
