package solitairebench.layouts.writing;

import java.util.List;
import java.util.Random;

/** Seeded expressions with every operator, and with the casts, comments and spacing that people write. */
record RandomExpressions(Random random, List<String> numbers) {
    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String gap() {
        return pick(" ", " ", "", "", " /* ) && */ ", "\n", " // - (\n");
    }

    private String joined(String left, String operator, String right) {
        return left + pick(" ", "") + operator + (operator.equals("/") ? " " : gap()) + right;
    }

    /** Without its parentheses an operand means something else, but is still a number. */
    private String operand(int depth) {
        return random.nextBoolean() ? "(" + number(depth) + ")" : number(depth);
    }

    String number(int depth) {
        if (depth == 0) {
            return random.nextInt(4) == 0
                    ? pick("3", "0x11", "'a'", "2L", "1_0")
                    : numbers.get(random.nextInt(numbers.size()));
        }
        return switch (random.nextInt(8)) {
            case 0 -> "(" + pick("-", "~", "+") + "(" + pick("", "-") + "(" + number(depth - 1) + ")))";
            case 1 -> "(" + pick("(int)", "(byte)", "(char)", "(long)") + gap() + "(" + number(depth - 1) + "))";
            case 2, 3 -> "(" + joined(joined(test(depth - 1), "?", operand(depth - 1)), ":", operand(depth - 1)) + ")";
            case 4 -> joined(operand(depth - 1), pick("/", "%", "<<", ">>", ">>>"), pick("2", "3"));
            default -> joined(operand(depth - 1), pick("+", "-", "-", "*", "&", "|", "^"), operand(depth - 1));
        };
    }

    /** A test compares small numbers, so that it comes out both ways in a table. */
    String test(int depth) {
        if (depth == 0) {
            return joined("(" + number(random.nextInt(2)) + ") % 3", pick("==", "!=", "<", ">="), "1");
        }
        return switch (random.nextInt(4)) {
            case 0 -> "!(" + test(depth - 1) + ")";
            case 1 -> joined(test(depth - 1), pick("&&", "||"), test(depth - 1));
            default ->
                joined(
                        "(" + test(depth - 1) + ")",
                        pick("&&", "||", "&&", "^", "==", "&"),
                        "(" + test(depth - 1) + ")");
        };
    }
}
