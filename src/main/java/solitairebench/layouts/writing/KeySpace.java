package solitairebench.layouts.writing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Parameter;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** The ranges of the key, as the fields of a memo's class and as the arithmetic that numbers a position. */
final class KeySpace {
    static final Stmt WHY_A_DOUBLE = new Stmt.Comment("As a double, a size that is too large cannot wrap round.");

    /** The axes are in the order of the key. */
    final List<Axis> axes = new ArrayList<>();

    private final Identifiers names;

    KeySpace(MarkedClass marked, Identifiers names) {
        this.names = names;
        for (Parameter parameter : marked.marked().get(0).key()) {
            Stream<Optional<Integer>> given = parameter.isWhole()
                    ? marked.bounds(axes.size(), false).stream().map(Expr::intValue)
                    : Stream.of();
            boolean fromZero = !parameter.isWhole()
                    || (marked.hasSizes() && marked.methods().stream().anyMatch(Method::isEntry));
            List<Optional<Integer>> firsts = Stream.concat(given, fromZero ? Stream.of(Optional.of(0)) : Stream.of())
                    .distinct()
                    .toList();
            String name = FreshNames.capital(parameter.name());
            axes.add(new Axis(
                    parameter,
                    firsts.size() == 1 ? firsts.get(0) : Optional.empty(),
                    names.variables.fresh("first" + name),
                    names.variables.fresh("last" + name)));
        }
    }

    private static Stream<String> fieldsOf(Axis axis) {
        return Stream.concat(
                axis.literalFirst().isEmpty() ? Stream.of(axis.firstField()) : Stream.of(),
                axis.isBoolean() ? Stream.of() : Stream.of(axis.lastField()));
    }

    List<String> fieldNames() {
        return axes.stream().flatMap(KeySpace::fieldsOf).toList();
    }

    List<Stmt> fields() {
        return fieldNames().stream().map(name -> Stmt.field("final int", name)).toList();
    }

    /** Returns a constructor that takes the bounds, and then runs more statements. */
    Stmt constructor(String className, List<Stmt> more) {
        List<String> given = axes.stream()
                .filter(axis -> axis.parameter().isWhole())
                .flatMap(KeySpace::fieldsOf)
                .toList();
        List<Stmt> body = new ArrayList<>();
        given.forEach(name -> body.add(Stmt.of(Expr.name("this").field(name).assign(Expr.variable(name)))));
        axes.stream()
                .filter(axis -> !axis.parameter().constants().isEmpty())
                .forEach(axis -> body.add(Stmt.of(Expr.variable(axis.lastField())
                        .assign(Expr.name(axis.type())
                                .call("values")
                                .field("length")
                                .plus(-1)))));
        body.addAll(more);
        return Identifiers.method(
                className, given.stream().map(name -> "int " + name).toList(), body);
    }

    /** Returns the arguments of that constructor. */
    List<Expr> arguments(List<Expr> bounds) {
        List<Axis> whole =
                axes.stream().filter(axis -> axis.parameter().isWhole()).toList();
        return IntStream.range(0, bounds.size())
                .filter(place ->
                        place % 2 == 1 || whole.get(place / 2).literalFirst().isEmpty())
                .mapToObj(bounds::get)
                .map(bound -> bound.type().matches("int|char|short|byte")
                                || bound.intValue().isPresent()
                        ? bound
                        : names.math("toIntExact", bound))
                .toList();
    }

    /**
     * Returns the number of positions of these axes, as a double. Cast to an int, a number that is too large becomes
     * {@code Integer.MAX_VALUE}, which no JVM allocates, and does not wrap round.
     */
    Expr size(List<Axis> of) {
        return of.stream()
                .map(this::sizeOf)
                .reduce((product, factor) -> product.op("*", factor))
                .orElse(Expr.literal(1));
    }

    private Expr sizeOf(Axis axis) {
        if (!axis.parameter().isWhole()) {
            return axis.extent(Axis.INSIDE);
        }
        Expr last = axis.last(Axis.INSIDE);
        Expr extent = axis.literalFirst()
                .map(first -> first == 1
                        ? last.castTo("double")
                        : last.op(first < 1 ? "+" : "-", Expr.literal(Math.abs(1 - first) + ".0")))
                .orElseGet(() -> last.op("+", Expr.literal("1.0")).minus(axis.first(Axis.INSIDE)));
        return names.math("max", Expr.literal(0), extent);
    }

    /** Returns the length of an array that has an entry for each value of an axis. */
    Expr length(Axis axis) {
        return axis.parameter().isWhole()
                ? names.math("max", Expr.literal(0), axis.extent(Axis.INSIDE))
                : axis.extent(Axis.INSIDE);
    }

    /** Arrays of arrays that are far too large would fill the heap before they failed, so they are refused first. */
    List<Stmt> limit(List<Axis> of) {
        Expr failure = Expr.create(
                names.imports.name("java.lang.IllegalArgumentException"),
                List.of(Expr.literal("\"the ranges hold too many positions\"")));
        return of.stream().filter(axis -> axis.parameter().isWhole()).count() < 2
                ? List.of()
                : List.of(Stmt.when(
                        size(of).op(">", names.type("java.lang.Integer").field("MAX_VALUE")), new Stmt.Throw(failure)));
    }

    /** Numbers a position, from the place of the first axis and the values of the rest. */
    static Expr index(Expr firstOffset, List<Axis> rest, Function<String, Expr> field) {
        Expr index = firstOffset;
        for (Axis axis : rest) {
            index = sum(index.op("*", axis.extent(field)), axis.offset(field));
        }
        return index;
    }

    /** Adds the terms of an int sum one by one, which spares parentheses. */
    static Expr sum(Expr start, Expr terms) {
        boolean isSum = terms.is(Expr.Form.BINARY, "+") || terms.is(Expr.Form.BINARY, "-");
        return isSum ? sum(start, terms.part(0)).op(terms.text(), terms.part(1)) : start.op("+", terms);
    }

    Expr holds(Function<String, Expr> field) {
        return Expr.allOf(
                axes.stream().flatMap(axis -> axis.within(field).stream()).toList());
    }

    List<String> parameters() {
        return axes.stream().map(axis -> axis.type() + " " + axis.name()).toList();
    }

    List<Expr> values() {
        return axes.stream().map(Axis::value).toList();
    }
}
