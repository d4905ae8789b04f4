package solitairebench.layouts.writing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Order;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/**
 * The class that holds a table's results, and the position that its loops have come to. It answers only for positions
 * that those loops have passed, so an order that does not fit an input can make a file throw but never makes it wrong.
 */
final class TableClass {
    /** One of the loops. */
    record AxisLoop(Axis axis, boolean descending) {
        /** Returns the operator by which a value that the loop has passed compares with the present one. */
        String before() {
            return descending ? ">" : "<";
        }
    }

    final MarkedClass marked;
    final Method method;
    final Identifiers names;
    final Layout layout;
    final Order order;
    final KeySpace grid;

    /** The outermost loop comes first. */
    final List<AxisLoop> loops;

    final String type;

    /** There is no cut if the rule is not plain enough for one. */
    final Optional<RowCut> cut;

    /** The results are an array of rows if those are cut, since a loop over one array is quicker. Otherwise they are one flat array. */
    final Expr cells;

    /** The fields by which a thread's part of the table ends, in the outermost loop and on both sides of the split one. */
    final String endField;

    final String fromField;
    final String toField;
    final String filledField;

    TableClass(MarkedClass marked, Identifiers names, Layout layout, Order order) {
        this.marked = marked;
        this.method = marked.marked().get(0);
        this.names = names;
        this.layout = layout;
        this.order = order;
        this.grid = new KeySpace(marked, names);
        this.loops = order.loops().stream()
                .map(loop -> new AxisLoop(grid.axes.get(loop.parameter()), loop.descending()))
                .toList();
        this.type = names.variables.fresh(FreshNames.capital(method.name()) + "Table");

        String split = FreshNames.capital(loops.get(order.splitLoop()).axis.name());
        this.endField =
                names.variables.fresh("end" + FreshNames.capital(outer().axis.name()));
        this.fromField = names.variables.fresh("from" + split);
        this.toField = names.variables.fresh("to" + split);
        this.filledField = names.variables.fresh("filled");
        this.cut = RowCut.of(this);
        this.cells = names.variable(cut.isPresent() ? "rows" : "cells");
    }

    AxisLoop outer() {
        return loops.get(0);
    }

    AxisLoop inner() {
        return loops.get(loops.size() - 1);
    }

    Order.Split split() {
        return layout == Layout.FORK_JOIN ? order.split() : Order.Split.NONE;
    }

    /** Whether each thread runs only a strip of this loop. */
    boolean isInStrips(AxisLoop loop) {
        return (split() == Order.Split.TILES || split() == Order.Split.SLICES)
                && loop.equals(loops.get(order.splitLoop()));
    }

    /** Returns the loops whose present values the table records. */
    List<AxisLoop> recorded() {
        return loops.subList(0, order.depth());
    }

    /** Returns how many steps of the outermost loop a call may go back. */
    int reach() {
        return layout == Layout.ROLLING ? (int) Math.max(1, order.reach()) : Integer.MAX_VALUE;
    }

    /** Reaches a field from outside the table's class. */
    Expr field(String name) {
        return names.memo.field(name);
    }

    Expr lowestRun(AxisLoop loop) {
        return isInStrips(loop) ? field(fromField) : loop.axis.first(this::field);
    }

    Expr highestRun(AxisLoop loop) {
        return isInStrips(loop) ? field(toField) : loop.axis.last(this::field);
    }

    /** Returns the lowest value that a call may have. A tile cannot read the strips that come after its own. */
    Expr lowestRead(AxisLoop loop) {
        return split() == Order.Split.TILES && loop.descending ? lowestRun(loop) : loop.axis.first(this::field);
    }

    Expr highestRead(AxisLoop loop) {
        return split() == Order.Split.TILES && !loop.descending ? highestRun(loop) : loop.axis.last(this::field);
    }

    /** Returns the cell of the position that the parameters of the key hold. */
    Expr cell() {
        return cut.isPresent()
                ? rowOf(Axis::value).at(inner().axis.offset(this::field))
                : field(cells.text()).at(names.memo.call("index", grid.values()));
    }

    Expr rowOf(Function<Axis, Expr> value) {
        return names.memo.call(
                "row",
                grid.axes.stream()
                        .filter(axis -> !axis.equals(inner().axis))
                        .map(value)
                        .toList());
    }

    /** Returns the number of positions. */
    Expr size() {
        return cut.isPresent()
                ? field(cells.text()).field("length").op("*", inner().axis.extent(this::field))
                : field(cells.text()).field("length");
    }

    /** {@code more} are further members. */
    List<Stmt> declaration(List<List<Stmt>> more) {
        List<Stmt> fields = new ArrayList<>(grid.fields());
        fields.add(Stmt.field("final " + names.entryType(method) + (cut.isPresent() ? "[][]" : "[]"), cells.text()));
        recorded().forEach(loop -> fields.add(Stmt.field(loop.axis.isLong() ? "long" : "int", loop.axis.name())));
        if (split() != Order.Split.NONE) {
            Stream<String> strip = split() == Order.Split.MASKS ? Stream.of() : Stream.of(fromField, toField);
            Stream.concat(Stream.of(endField), strip).forEach(name -> fields.add(Stmt.field("int", name)));
            fields.add(Stmt.field("boolean", filledField));
        }
        List<List<Stmt>> members = new ArrayList<>(List.of(fields, List.of(constructor())));
        members.addAll(more);
        members.add(List.of(
                Identifiers.method("boolean isSolved", grid.parameters(), List.of(new Stmt.Return(isSolved())))));
        List<String> ofRow = new ArrayList<>(grid.parameters());
        ofRow.remove(grid.axes.indexOf(inner().axis));
        members.add(List.of(
                cut.isPresent()
                        ? Identifiers.method(
                                names.entryType(method) + "[] row", ofRow, List.of(new Stmt.Return(cells.at(index()))))
                        : Identifiers.method("int index", grid.parameters(), List.of(new Stmt.Return(index())))));
        String held = layout == Layout.ROLLING
                ? "The results of {@code %s} for the last values of {@code %s}"
                        .formatted(method.name(), outer().axis.name())
                : "The results of {@code " + method.name() + "}";
        return List.of(
                new Stmt.Javadoc(held + ", and how far the loops have come."),
                new Stmt.NestedClass(type, Optional.empty(), Identifiers.spaced(members)));
    }

    /** Returns the axes after the first that an index is made of. */
    private List<Axis> indexed() {
        return loops.subList(1, loops.size() - (cut.isPresent() ? 1 : 0)).stream()
                .map(AxisLoop::axis)
                .toList();
    }

    private List<Stmt> allocation() {
        boolean rolls = layout == Layout.ROLLING;
        List<Axis> stored =
                loops.stream().skip(rolls ? 1 : 0).map(AxisLoop::axis).toList();
        String entry = names.entryType(method);
        if (cut.isPresent()) {
            Expr rows = rolls ? Expr.literal(rowsKept()) : grid.length(outer().axis);
            for (Axis axis : indexed()) {
                rows = rows.op("*", grid.length(axis));
            }
            Stmt made = Stmt.of(cells.assign(Expr.newArray(entry, List.of(rows, grid.length(inner().axis)))));
            return Stream.concat(grid.limit(stored).stream(), Stream.of(made)).toList();
        }
        if (stored.isEmpty()) {
            return List.of(Stmt.of(cells.assign(Expr.newArray(entry, List.of(Expr.literal(rowsKept()))))));
        }
        Expr size = rolls ? grid.size(stored).op("*", rowsKept()) : grid.size(stored);
        return List.of(KeySpace.WHY_A_DOUBLE, Stmt.of(cells.assign(Expr.newArray(entry, List.of(size.castTo("int"))))));
    }

    /** A rolling table keeps a power of two of rows, so that a mask finds a row's place. */
    private int rowsKept() {
        return 2 * Integer.highestOneBit(reach());
    }

    private Stmt constructor() {
        List<Stmt> body = new ArrayList<>(allocation());
        // The loops set the other values before any is read, unless a helper looks into the table before they have run.
        recorded().stream()
                .limit(marked.startsInHelper() ? loops.size() : split() == Order.Split.NONE ? 1 : 0)
                .forEach(loop -> {
                    Expr start = loop.descending ? loop.axis.last(Axis.INSIDE) : loop.axis.first(Axis.INSIDE);
                    if (!start.equals(Expr.literal(0))) {
                        body.add(Stmt.of(loop.axis.value().assign(start)));
                    }
                });
        return grid.constructor(type, body);
    }

    private Expr index() {
        Axis axis = outer().axis;
        Expr row = layout == Layout.ROLLING
                ? (axis.isLong() ? axis.value().castTo("int") : axis.value()).op("&", rowsKept() - 1)
                : axis.offset(Axis.INSIDE);
        return KeySpace.index(row, indexed(), Axis.INSIDE);
    }

    private static Expr present(AxisLoop loop) {
        return Expr.name("this").field(loop.axis.name());
    }

    private Expr isSolved() {
        Expr passed = isPassed(recorded());
        AxisLoop outer = outer();
        Expr value = outer.axis.value();
        AxisLoop strips = loops.get(order.splitLoop());
        passed = switch (split()) {
            case TILES ->
                passed.and(strips.axis
                        .value()
                        .op(strips.before() + "=", Expr.variable(strips.descending ? fromField : toField)));
            case MASKS ->
                passed.and(
                        value.op(outer.descending ? "&" : "|", present(outer)).op("==", present(outer)));
            case SLICES, NONE -> passed;
        };
        if (layout == Layout.ROLLING) {
            passed = passed.and(value.op(
                    outer.descending ? "<=" : ">=", present(outer).plus(outer.descending ? reach() : -reach())));
        }
        return grid.holds(Axis.INSIDE)
                .and(
                        split() == Order.Split.NONE
                                ? passed
                                : Expr.variable(filledField).op("||", passed));
    }

    /** Compares a position with the present one, loop by loop. */
    private static Expr isPassed(List<AxisLoop> loops) {
        AxisLoop loop = loops.get(0);
        Expr earlier = loop.axis.coordinate().op(loop.before(), present(loop));
        return loops.size() == 1
                ? earlier
                : earlier.op(
                        "||",
                        loop.axis.coordinate().op("==", present(loop)).and(isPassed(loops.subList(1, loops.size()))));
    }
}
