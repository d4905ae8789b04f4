package solitairebench.layouts.writing;

import java.util.List;
import java.util.stream.Stream;

/** Whole numbers that are constant in a row, added up as longs so that no bound overflows. */
record Sum(List<String> added, List<String> taken, long number) {
    static final Sum ZERO = new Sum(List.of(), List.of(), 0);

    /** The {@code term} is an int, in parentheses if it needs them. */
    static Sum of(String term) {
        return term.matches("0|-?[1-9]\\d*") ? ZERO.plus(Long.parseLong(term)) : new Sum(List.of(term), List.of(), 0);
    }

    Sum plus(long more) {
        return new Sum(added, taken, number + more);
    }

    Sum plus(Sum other) {
        return new Sum(
                Stream.concat(added.stream(), other.added.stream()).toList(),
                Stream.concat(taken.stream(), other.taken.stream()).toList(),
                number + other.number);
    }

    Sum minus(Sum other) {
        return plus(new Sum(/* added= */ other.taken, /* taken= */ other.added, -other.number));
    }

    boolean isNumber() {
        return added.isEmpty() && taken.isEmpty();
    }

    /** The same but for its number. */
    Sum terms() {
        return plus(-number);
    }

    @Override
    public String toString() {
        List<String> terms = Stream.of(
                        added.stream().map(term -> " + " + term),
                        taken.stream().map(term -> " - " + term),
                        Stream.of((number < 0 ? " - " : " + ")
                                        + Math.abs(number)
                                        + (Math.abs(number) > Integer.MAX_VALUE ? "L" : ""))
                                .filter(term -> number != 0 || isNumber()))
                .flatMap(some -> some)
                .toList();
        String first = terms.get(0);
        boolean bare = isNumber() || (terms.size() == 1 && first.startsWith(" + "));
        return (first.startsWith(" - ") ? "-" : "")
                + (bare ? "" : "(long) ")
                + first.substring(" + ".length())
                + String.join("", terms.subList(1, terms.size()));
    }
}
