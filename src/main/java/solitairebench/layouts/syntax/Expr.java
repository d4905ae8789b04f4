package solitairebench.layouts.syntax;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A Java expression. It holds no parentheses: {@link Printer} puts them where precedence needs them.
 *
 * @param text the name, the literal, the operator or the type that the form has
 * @param type the static type of one of the user's expressions; empty for the others
 */
public record Expr(Form form, String text, List<Expr> parts, String type) {
    public static final Expr TRUE = literal("true");
    public static final Expr FALSE = literal("false");
    public static final Expr NULL = literal("null");

    public enum Form {
        LITERAL,
        /** A parameter or a local variable. */
        VARIABLE,
        /** A type, a constant or {@code this}. */
        NAME,
        /** A field's one part, if it has any, stands before the dot. */
        FIELD,
        /** The name in a call. Its one part, if it has any, stands before the dot. */
        METHOD,
        INDEX,
        /** A call's first part is the method, and the rest are the arguments. */
        CALL,
        /** A call that makes no object and changes nothing, such as {@code charAt}. */
        PURE_CALL,
        /** A call of the marked method. */
        RECURSIVE_CALL,
        NEW,
        /** The parts of a new array are its sizes. */
        NEW_ARRAY,
        /** The parts of an array literal are its entries. */
        ARRAY_OF,
        PREFIX,
        POSTFIX,
        CAST,
        BINARY,
        CONDITIONAL,
        ASSIGNMENT,
        /** A lambda has no parameters, and its one part is the body. */
        LAMBDA,
        /** The user's own text, of a kind that has no form here. Its parts are the recursive calls in it. */
        TEXT
    }

    private static Expr of(Form form, String text, Expr... parts) {
        return new Expr(form, text, List.of(parts), "");
    }

    public static Expr literal(Object value) {
        return of(Form.LITERAL, value.toString());
    }

    public static Expr variable(String name) {
        return of(Form.VARIABLE, name);
    }

    public static Expr name(String name) {
        return of(Form.NAME, name);
    }

    public static Expr invoke(String method, List<Expr> arguments) {
        return callOf(of(Form.METHOD, method), arguments);
    }

    private static Expr callOf(Expr method, List<Expr> arguments) {
        return new Expr(
                Form.CALL,
                "",
                Stream.concat(Stream.of(method), arguments.stream()).toList(),
                "");
    }

    public static Expr create(String type, List<Expr> arguments) {
        return new Expr(Form.NEW, type, arguments, "");
    }

    public static Expr newArray(String entryType, List<Expr> sizes) {
        return new Expr(Form.NEW_ARRAY, entryType, sizes, "");
    }

    public static Expr arrayOf(String entryType, List<Expr> entries) {
        return new Expr(Form.ARRAY_OF, entryType, entries, "");
    }

    public static Expr lambda(Expr body) {
        return of(Form.LAMBDA, "", body);
    }

    public static Expr allOf(List<Expr> conditions) {
        return conditions.stream().reduce(Expr::and).orElse(TRUE);
    }

    public Expr field(String name) {
        return of(Form.FIELD, name, this);
    }

    public Expr call(String method, Expr... arguments) {
        return call(method, List.of(arguments));
    }

    public Expr call(String method, List<Expr> arguments) {
        return callOf(of(Form.METHOD, method, this), arguments);
    }

    public Expr at(Expr index) {
        return of(Form.INDEX, "", this, index);
    }

    public Expr op(String operator, Expr right) {
        return of(Form.BINARY, operator, this, right);
    }

    public Expr op(String operator, int right) {
        return op(operator, literal(right));
    }

    public Expr and(Expr right) {
        return right.is(Form.BINARY, "&&") ? and(right.part(0)).and(right.part(1)) : op("&&", right);
    }

    public Expr not() {
        if (is(Form.BINARY, "==") || is(Form.BINARY, "!=")) {
            return part(0).op(text.equals("==") ? "!=" : "==", part(1));
        }
        return of(Form.PREFIX, "!", this);
    }

    public Expr choose(Expr ifTrue, Expr ifFalse) {
        return of(Form.CONDITIONAL, "", this, ifTrue, ifFalse);
    }

    public Expr castTo(String wanted) {
        return new Expr(Form.CAST, wanted, List.of(this), wanted);
    }

    public Expr assign(Expr value) {
        return assign("=", value);
    }

    public Expr assign(String operator, Expr value) {
        return of(Form.ASSIGNMENT, operator, this, value);
    }

    public Expr step(boolean down) {
        return of(Form.POSTFIX, down ? "--" : "++", this);
    }

    /** Adds a number in {@code int} arithmetic, and joins it with a number that this ends in. */
    public Expr plus(int number) {
        if (intValue().isPresent()) {
            return literal(intValue().get() + number);
        }
        if ((is(Form.BINARY, "+") || is(Form.BINARY, "-")) && part(1).intValue().isPresent()) {
            return part(0).plus((text.equals("+") ? 1 : -1) * part(1).intValue().get() + number);
        }
        return number == 0 ? this : number > 0 || number == Integer.MIN_VALUE ? op("+", number) : op("-", -number);
    }

    public Expr plus(Expr other) {
        return other.intValue()
                .map(this::plus)
                .orElseGet(() -> intValue().map(other::plus).orElseGet(() -> op("+", other)));
    }

    public Expr minus(Expr other) {
        return other.intValue().map(number -> plus(-number)).orElseGet(() -> op("-", other));
    }

    /** Returns the value of a small decimal {@code int} literal. Two such numbers can be added without overflow. */
    public Optional<Integer> intValue() {
        if (is(Form.PREFIX, "-")) {
            return part(0).intValue().map(number -> -number);
        }
        return form == Form.LITERAL && text.matches("0|-?[1-9]\\d{0,8}")
                ? Optional.of(Integer.valueOf(text))
                : Optional.empty();
    }

    public boolean is(Form wanted, String itsText) {
        return form == wanted && text.equals(itsText);
    }

    public Expr part(int place) {
        return parts.get(place);
    }

    public List<Expr> arguments() {
        return parts.subList(1, parts.size());
    }

    /** Returns this and all below it. */
    public Stream<Expr> all() {
        return Stream.concat(Stream.of(this), parts.stream().flatMap(Expr::all));
    }

    public Expr withParts(List<Expr> others) {
        return new Expr(form, text, others, type);
    }

    public Expr mapParts(UnaryOperator<Expr> change) {
        return withParts(parts.stream().map(change).toList());
    }

    @Override
    public String toString() {
        return Printer.inOneLine(this);
    }
}
