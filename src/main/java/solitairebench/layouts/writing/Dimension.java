package solitairebench.layouts.writing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.description.Parameter;

/**
 * A parameter of the key, as the arrays and the loops count it. Its methods are pieces of Java for the templates.
 *
 * @param parameter null for the single column that a table of one parameter may be given
 * @param name in the user's class
 * @param alias in the memo's class
 * @param size the memo's field
 * @param first the same; empty if its range always starts at 0
 * @param last the parameter of the memo's constructor; empty if its type gives its range
 * @param memo the variable that holds the memo
 */
record Dimension(
        @Nullable Parameter parameter,
        String name,
        String alias,
        String size,
        String first,
        String last,
        boolean descending,
        String memo,
        String math) {
    /** {@code names} are those of the memo's class. */
    static Dimension of(
            @Nullable Parameter parameter,
            String name,
            boolean fromZero,
            boolean descending,
            FreshNames names,
            String memo,
            String math) {
        boolean whole = parameter != null && parameter.isWhole();
        return new Dimension(
                parameter,
                name,
                names.fresh(name),
                names.fresh(name + "Size"),
                whole && !fromZero ? names.fresh("first" + FreshNames.capital(name)) : "",
                whole ? names.fresh("last" + FreshNames.capital(name)) : "",
                descending,
                memo,
                math);
    }

    /** The type of its number. */
    String type() {
        return parameter != null && parameter.kind() == TypeKind.LONG ? "long" : "int";
    }

    /** The number of the parameter's value. */
    String number() {
        return parameter == null ? "0" : numberOf(parameter);
    }

    static String numberOf(Parameter parameter) {
        String name = parameter.name();
        return parameter.isWhole()
                ? name
                : parameter.kind() == TypeKind.BOOLEAN
                        ? name + " ? 1 : 0"
                        : name + " == null ? -1 : " + name + ".ordinal()";
    }

    /** The number of an argument's value. */
    String numberOfArgument(String argument) {
        if (argument.matches("true|false")) {
            return argument.equals("true") ? "1" : "0";
        }
        String operand = argument.matches("[\\w.]+") ? argument : "(" + argument + ")";
        return requireNonNull(parameter).isWhole()
                ? argument
                : operand + (parameter.kind() == TypeKind.BOOLEAN ? " ? 1 : 0" : ".ordinal()");
    }

    /** The value of a loop's variable. */
    String value() {
        return switch (requireNonNull(parameter).kind()) {
            case INT, LONG -> name;
            case BOOLEAN -> name + " == 1";
            case DECLARED -> parameter.type() + ".values()[" + name + "]";
            default -> "(" + parameter.type() + ") " + name;
        };
    }

    /** How many values it has. Less than 1 for an empty range. */
    String count() {
        if (parameter == null || !parameter.isWhole()) {
            return parameter == null
                    ? "1"
                    : parameter.kind() == TypeKind.BOOLEAN ? "2" : parameter.type() + ".values().length";
        }
        return last + (first.isEmpty() ? "" : " - " + first) + " + 1";
    }

    String narrowCount() {
        return last.isEmpty() ? count() : "(int) (" + count() + ")";
    }

    /** As a double, whose products do not overflow. */
    String extent() {
        return last.isEmpty() ? count() : math + ".max(0, " + count() + ".0)";
    }

    /** Counted from 0, in the memo's class. */
    String offset() {
        return first.isEmpty() ? alias : alias + " - " + first;
    }

    String inside() {
        return offset() + " >= 0 && " + offset() + " < " + size;
    }

    /** The place in an array of the parameter's value, in the user's class. */
    String subscript(boolean wideFirst) {
        String place = cell(number());
        return type().equals("long") || (wideFirst && !first.isEmpty()) ? "(int) (" + place + ")" : place;
    }

    /** The place in a row of a loop's number. */
    String cell(String number) {
        return first.isEmpty() ? number : number + " - " + memo + "." + first;
    }

    String start() {
        return bound(memo + ".", descending);
    }

    String end() {
        return bound(memo + ".", !descending);
    }

    String ownStart() {
        return bound("this.", descending);
    }

    /** How many steps its loop takes to reach it, in the memo's class. */
    String step() {
        String steps = first.isEmpty() ? alias : "(" + offset() + ")";
        return descending ? "(" + size + " - 1 - " + steps + ")" : steps;
    }

    /** One step before its start, in the memo's constructor. */
    String beforeStart() {
        return descending
                ? (first.isEmpty() ? size : "this." + first + " + " + size)
                : first.isEmpty() ? "-1" : "this." + first + " - 1";
    }

    /** The newest value of a rolling table's outer loop, counted from 0. */
    String newest() {
        return first.isEmpty() ? "newest" : "(newest - " + first + ")";
    }

    private String bound(String owner, boolean upper) {
        String edge = Stream.of(first, upper ? size : "")
                .filter(field -> !field.isEmpty())
                .map(field -> owner + field)
                .collect(joining(" + "));
        return descending ? (edge.isEmpty() ? "-1" : edge + " - 1") : edge.isEmpty() ? "0" : edge;
    }

    String before() {
        return descending ? ">" : "<";
    }

    String notBefore() {
        return descending ? "<=" : ">=";
    }

    String ahead() {
        return descending ? "-" : "+";
    }

    String behind() {
        return descending ? "+" : "-";
    }

    /** What is put before a number of steps to give the loop's number after them. */
    String after() {
        return start().equals("0") ? "" : start() + " " + ahead() + " ";
    }
}
