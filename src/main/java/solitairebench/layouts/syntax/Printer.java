package solitairebench.layouts.syntax;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints statements as lines, with parentheses by precedence, in the indentation of the user's file. */
public final class Printer {
    private static final int COLUMNS = 120;

    /** The binary operators, from those that bind least to those that bind most. */
    private static final List<List<String>> OPERATORS = Stream.of(
                    "||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >> >>>", "+ -", "* / %")
            .map(level -> List.of(level.split(" ", -1)))
            .toList();

    private static final int ASSIGNMENT = -2;
    private static final int CONDITIONAL = -1;
    private static final int PREFIX = OPERATORS.size();
    private static final int PRIMARY = PREFIX + 1;

    /** A place where a line may be broken is marked with this noncharacter, and then with a letter for its depth in the tree. */
    private static final char BREAK = '\uFDE0';

    private static final Pattern BREAKS = Pattern.compile(BREAK + "(.)");

    private final List<String> lines = new ArrayList<>();
    private final String step;
    private final boolean keepsComments;
    private String margin;

    private Printer(String margin, String step, boolean keepsComments) {
        this.margin = margin;
        this.step = step;
        this.keepsComments = keepsComments;
    }

    /** {@code step} is one level of indentation. */
    public static List<String> lines(List<Stmt> statements, String margin, String step) {
        var printer = new Printer(margin, step, true);
        statements.forEach(statement -> statement.print(printer));
        return printer.lines;
    }

    public static String inOneLine(List<Stmt> statements) {
        var printer = new Printer("", "", false);
        statements.forEach(statement -> statement.print(printer));
        return String.join(" ", printer.lines);
    }

    static String inOneLine(Expr expression) {
        return unmarked(print(expression, 0));
    }

    void block(String head, List<Stmt> body) {
        open(head, body);
        line("}");
    }

    void open(String head, List<Stmt> body) {
        line(head + " {");
        String outer = margin;
        margin += step;
        body.forEach(statement -> statement.print(this));
        margin = outer;
    }

    void comment(String text) {
        if (keepsComments) {
            line(text);
        }
    }

    /** A line that is too long is broken at the last of the shallowest places that leave it short enough. */
    void line(String text) {
        String indent = text.isEmpty() ? "" : margin;
        String rest = text;
        for (int cut = cutOf(indent, rest); cut > 0; cut = cutOf(indent, rest)) {
            lines.add(indent + unmarked(rest.substring(0, cut)).stripTrailing());
            rest = rest.substring(cut + 2).stripLeading();
            indent = margin + step + step;
        }
        lines.add(indent + unmarked(rest));
    }

    private static int cutOf(String indent, String text) {
        IntPredicate fits =
                end -> indent.length() + unmarked(text.substring(0, end)).length() <= COLUMNS;
        return fits.test(text.length())
                ? 0
                : BREAKS.matcher(text)
                        .results()
                        .filter(place -> place.start() > 0 && fits.test(place.start()))
                        .min(Comparator.<MatchResult, String>comparing(place -> place.group(1))
                                .thenComparingInt(place -> -place.start()))
                        .map(MatchResult::start)
                        .orElse(0);
    }

    private static String unmarked(String text) {
        return BREAKS.matcher(text).replaceAll("");
    }

    String text(Expr expression) {
        return print(expression, 0);
    }

    String parameters(List<String> declarations) {
        return "(" + String.join("," + breakAt(0) + " ", declarations) + ")";
    }

    private static String breakAt(int depth) {
        return BREAK + Character.toString('A' + depth);
    }

    private static String print(Expr expression, int depth) {
        List<Expr> parts = expression.parts();
        String text = expression.text();
        String gap = breakAt(depth) + " ";
        BiFunction<Integer, Integer, String> part = (place, least) -> operand(parts.get(place), least, depth + 1);
        return switch (expression.form()) {
            case LITERAL, VARIABLE, NAME, TEXT -> text;
            case FIELD, METHOD -> parts.isEmpty() ? text : part.apply(0, PRIMARY) + "." + text;
            case INDEX -> part.apply(0, PRIMARY) + "[" + print(parts.get(1), depth + 1) + "]";
            case CALL, PURE_CALL, RECURSIVE_CALL ->
                print(parts.get(0), depth + 1) + "(" + listed(expression.arguments(), depth) + ")";
            case NEW -> "new " + text + "(" + listed(parts, depth) + ")";
            case NEW_ARRAY -> {
                // The sizes come before any brackets of the entries' own type.
                int brackets = text.contains("[") ? text.indexOf('[') : text.length();
                yield "new " + text.substring(0, brackets)
                        + parts.stream()
                                .map(size -> "[" + print(size, depth + 1) + "]")
                                .collect(joining()) + text.substring(brackets);
            }
            case ARRAY_OF -> "new " + text + "[] {" + listed(parts, depth) + "}";
            // Two signs in a row would be read as one operator.
            case PREFIX -> text + part.apply(0, text.equals("!") || text.equals("~") ? PREFIX : PRIMARY);
            case POSTFIX -> part.apply(0, PRIMARY) + text;
            // A sign after a cast to a class would be read as a binary operator.
            case CAST ->
                "(" + text + ") "
                        + part.apply(
                                0, Character.isLowerCase(text.charAt(0)) && !text.contains(".") ? PREFIX : PRIMARY);
            case BINARY -> binaryOperand(expression, 0, depth) + gap + text + " " + binaryOperand(expression, 1, depth);
            case CONDITIONAL ->
                part.apply(0, 0) + gap + "? " + part.apply(1, 0) + breakAt(depth + 1) + " : "
                        + part.apply(2, CONDITIONAL);
            case ASSIGNMENT -> part.apply(0, PRIMARY) + " " + text + " " + print(parts.get(1), depth + 1);
            case LAMBDA -> "() -> " + print(parts.get(0), depth + 1);
        };
    }

    /** Few readers know how shifts, bit operators and {@code &&} within {@code ||} bind, so those get parentheses too. */
    private static String binaryOperand(Expr whole, int place, int depth) {
        Expr operand = whole.part(place);
        boolean chained = place == 0 && precedenceOf(operand) == precedenceOf(whole);
        boolean unclear = operand.form() == Expr.Form.BINARY
                && !chained
                && (Set.of("|", "^", "&", "<<", ">>", ">>>").contains(whole.text())
                        || operand.text().equals("&&"));
        return chained
                ? print(operand, depth)
                : operand(operand, unclear ? PREFIX : precedenceOf(whole) + 1, depth + 1);
    }

    private static String listed(List<Expr> expressions, int depth) {
        return expressions.stream()
                .map(expression -> print(expression, depth + 1))
                .collect(joining("," + breakAt(depth) + " "));
    }

    private static String operand(Expr expression, int least, int depth) {
        return precedenceOf(expression) < least ? "(" + print(expression, depth) + ")" : print(expression, depth);
    }

    private static int precedenceOf(Expr expression) {
        return switch (expression.form()) {
            case ASSIGNMENT, LAMBDA, TEXT -> ASSIGNMENT;
            case CONDITIONAL -> CONDITIONAL;
            case BINARY ->
                IntStream.range(0, OPERATORS.size())
                        .filter(level -> OPERATORS.get(level).contains(expression.text()))
                        .findFirst()
                        .orElseThrow();
            case PREFIX, CAST, NEW_ARRAY -> PREFIX;
            case LITERAL -> expression.text().startsWith("-") ? PREFIX : PRIMARY;
            default -> PRIMARY;
        };
    }
}
