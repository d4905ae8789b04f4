package solitairebench.layouts.writing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Order;
import solitairebench.layouts.description.Parameter;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** Fills a {@link TableClass} with loops when the search starts, and turns each recursive call into a read of it. */
final class TableStore implements Store {
    private static final Expr TRIAL = Expr.name(TraceStore.STUDYING + "Trial");

    private final TableClass table;
    private final Identifiers names;
    private final Method marked;
    private final boolean watched;
    private final String starter;
    private final String rowFiller;
    private final Optional<Waves> waves;

    /** A {@code watched} table reports each step to a trial. */
    TableStore(TableClass table, boolean watched) {
        this.table = table;
        this.names = table.names;
        this.marked = table.method;
        this.watched = watched;
        this.starter = names.methods.fresh("fill" + FreshNames.capital(marked.name()));
        this.rowFiller = names.methods.fresh(table.loops.size() > 2 ? "fillRows" : "fillRow");
        this.waves = table.split() == Order.Split.NONE ? Optional.empty() : Optional.of(new Waves(table));
    }

    @Override
    public String type() {
        return table.type;
    }

    @Override
    public Expr create(List<Expr> bounds) {
        Expr made = Expr.create(table.type, table.grid.arguments(bounds));
        return watched ? TRIAL.call("opened", made) : made;
    }

    @Override
    public String starter(Method method) {
        return starter;
    }

    /** The rule is given no table for a position that is not solved, so it can answer only if it makes no call. */
    @Override
    public List<Stmt> lookUp(Method method) {
        List<Expr> position = table.grid.values();
        Expr failure = Expr.create(
                names.imports.name("java.lang.IllegalStateException"),
                List.of(Expr.literal(
                        "\"a call of " + method.name() + " leaves the ranges or comes before its turn\"")));
        Expr solved = names.memo.call("isSolved", position);
        Expr stored = table.cell();
        Expr baseCase = names.solve(method, Expr.NULL);
        List<Stmt> body = new ArrayList<>(List.of(Stmt.when(
                names.memo.op("==", Expr.NULL), new Stmt.Throw(watched ? TRIAL.call("noBaseCase") : failure))));
        if (watched) {
            body.add(
                    0,
                    Stmt.when(
                            TRIAL.call("isComparing"),
                            new Stmt.Return(TRIAL.call("plain", Expr.lambda(baseCase), numbers()))));
            body.add(Stmt.when(solved.not(), Stmt.of(TRIAL.call("unsolved", numbers(), bounds()))));
        }
        body.add(new Stmt.Comment("With no table to read, the rule can answer only a base case."));
        body.addAll(names.returning(solved.choose(stored, baseCase), names.entryType(method), method));
        return body;
    }

    private Expr numbers() {
        return Expr.arrayOf(
                "long", marked.key().stream().map(TraceStore::numberOf).toList());
    }

    private Expr bounds() {
        return Expr.arrayOf(
                "long",
                table.grid.axes.stream()
                        .flatMap(axis -> Stream.of(axis.first(table::field), axis.last(table::field)))
                        .toList());
    }

    @Override
    public List<List<Stmt>> methods() {
        TableClass.AxisLoop outer = table.outer();
        Axis axis = outer.axis();
        Expr present = table.field(axis.name());
        List<Parameter> ofRow = marked.parameters().stream()
                .filter(parameter -> !parameter.isKey() || parameter.equals(axis.parameter()))
                .toList();
        List<Parameter> constantParameters =
                ofRow.stream().filter(parameter -> !parameter.isKey()).toList();
        List<Expr> rowArguments = new ArrayList<>(Identifiers.arguments(names.memo, ofRow));
        rowArguments.set(1 + ofRow.indexOf(axis.parameter()), present);
        Function<Expr, Stmt> rowsWhile = test -> new Stmt.For(
                Optional.empty(),
                test,
                present.step(outer.descending()),
                List.of(Stmt.of(Expr.invoke(rowFiller, rowArguments))));

        List<Stmt> fill = new ArrayList<>();
        List<Stmt> partFiller = List.of();
        if (waves.isPresent()) {
            String name = names.methods.fresh("fillPart");
            fill.addAll(waves.get().loops(part -> Expr.invoke(name, Identifiers.arguments(part, constantParameters))));
            partFiller = List.of(
                    names.signature(marked, "void " + name, table.type, Identifiers.declarations(constantParameters))
                            .with(List.of(rowsWhile.apply(present.op(outer.before(), table.field(table.endField))))));
        } else {
            Expr end = outer.descending() ? table.lowestRun(outer) : table.highestRun(outer);
            Expr needed = table.layout == Layout.ROLLING
                    ? names.math(outer.descending() ? "max" : "min", axis.value(), end)
                    : end;
            fill.add(rowsWhile.apply(present.op(outer.before() + "=", needed)));
        }
        if (watched) {
            fill.add(Stmt.of(TRIAL.call("filled")));
        }
        fill.add(new Stmt.Return(Expr.invoke(marked.name(), Identifiers.arguments(names.memo, marked.parameters()))));

        String extent = table.layout == Layout.ROLLING ? "as far as {@code " + axis.name() + "}" : "unless it is full";
        List<String> rowParameters = ofRow.stream()
                .map(parameter -> parameter.isKey() ? axis.type() + " " + axis.name() : parameter.declaration())
                .toList();
        return List.of(
                List.of(
                        new Stmt.Javadoc("Fills the table " + extent + ", and reads one result."),
                        names.signature(
                                        marked,
                                        marked.result().type() + " " + starter,
                                        table.type,
                                        Identifiers.declarations(marked.parameters()))
                                .with(fill)),
                partFiller,
                List.of(names.signature(marked, "void " + rowFiller, table.type, rowParameters)
                        .with(rowStatements())));
    }

    private List<Stmt> rowStatements() {
        if (!watched) {
            return loopsFrom(1);
        }
        Stmt compare = Stmt.when(
                TRIAL.call("startsComparing", numbers()),
                Stmt.of(TRIAL.call("compare", table.cell(), Expr.invoke(marked.name(), argumentsInLoops()))));
        for (int level = table.loops.size() - 1; level > 0; level--) {
            compare = over(table.loops.get(level), List.of(compare));
        }
        return List.of(new Stmt.If(Expr.TRUE, loopsFrom(1), List.of()), Stmt.when(TRIAL.call("comparesMore"), compare));
    }

    /** Returns the loops from one level inwards. */
    private List<Stmt> loopsFrom(int level) {
        if (level == table.loops.size()) {
            return solveOne(table.cell());
        }
        TableClass.AxisLoop loop = table.loops.get(level);
        if (loop.equals(table.inner()) && table.cut.isPresent()) {
            return table.cut
                    .get()
                    .statements(
                            cell -> Stream.concat(recording(loop).stream(), solveOne(cell).stream())
                                    .toList(),
                            watched ? List.of(TRIAL.call("mayCut")) : List.of());
        }
        return List.of(over(
                loop,
                Stream.concat(recording(loop).stream(), loopsFrom(level + 1).stream())
                        .toList()));
    }

    private Stmt over(TableClass.AxisLoop loop, List<Stmt> body) {
        Axis axis = loop.axis();
        Expr counter = axis.parameter().isWhole() ? axis.value() : names.variable(axis.name() + "Number");
        List<Stmt> statements = new ArrayList<>();
        if (!axis.parameter().isWhole()) {
            statements.add(Stmt.declare(
                    axis.type(),
                    axis.name(),
                    axis.isBoolean()
                            ? counter.op("==", 1)
                            : Expr.name(axis.type()).call("values").at(counter)));
        }
        statements.addAll(body);
        Expr start = loop.descending() ? table.highestRun(loop) : table.lowestRun(loop);
        Expr end = loop.descending() ? table.lowestRun(loop) : table.highestRun(loop);
        return Stmt.For.from(
                axis.isLong() ? "long" : "int",
                counter.text(),
                start,
                counter.op(loop.before() + "=", end),
                counter.step(loop.descending()),
                statements);
    }

    private List<Stmt> recording(TableClass.AxisLoop loop) {
        return table.recorded().contains(loop)
                ? List.of(Stmt.of(
                        table.field(loop.axis().name()).assign(loop.axis().coordinate())))
                : List.of();
    }

    /** The loops count a char, a short or a byte as an int. */
    private List<Expr> argumentsInLoops() {
        Stream<Expr> values = marked.parameters().stream().map(parameter -> {
            boolean isNarrow = parameter.isKey()
                    && parameter.isWhole()
                    && !parameter.type().matches("int|long");
            return isNarrow
                    ? Expr.variable(parameter.name()).castTo(parameter.type())
                    : Expr.variable(parameter.name());
        });
        return Stream.concat(Stream.of(names.memo), values).toList();
    }

    private List<Stmt> solveOne(Expr cell) {
        Stmt store = Stmt.of(cell.assign(Expr.invoke(names.solverOf(marked), argumentsInLoops())));
        return watched ? List.of(Stmt.of(TRIAL.call("at", numbers())), store) : List.of(store);
    }

    @Override
    public List<Stmt> nestedClass() {
        return table.declaration(waves.map(Waves::members).orElse(List.of()));
    }
}
