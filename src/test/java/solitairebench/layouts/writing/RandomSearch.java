package solitairebench.layouts.writing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/**
 * The source of a seeded recurrence. Its shape varies as people's do, and its names are those that written files use. Its method
 * {@code solve} ends on any input, also where the ranges are too small or the calls go another way than was studied.
 */
final class RandomSearch {
    private record Result(String type, String fromLong, String toLong) {}

    private static final List<Result> RESULTS = List.of(
            new Result("long", "%s", "%s"),
            new Result("long", "%s", "%s"),
            new Result("int", "(int) (%s)", "%s"),
            new Result("double", "(%s) / 2.0", "(long) %s"),
            new Result("boolean", "(%s) %% 3 == 0", "(%s ? 1 : 2)"),
            new Result("char", "(char) (%s)", "%s"),
            new Result("java.util.List<Long>", "listOf(%s)", "firstOf(%s)"));

    private static final List<String> WRITTEN_NAMES = List.of(
            ("band bands beside cells end filled index kept key known last length memo next part previous result results row rows share size"
                            + " sizes solved spare strip strips table tasks value wave whole")
                    .split(" ", -1));

    private final Random random;
    private final Deque<String> names;
    private final Result result;
    private final String outer;
    private final String inner;
    private final String extra;
    private final String method;
    private final String numbers;
    private final String step;
    private final List<String> parameters;
    private final boolean handsOn;
    private final boolean flag;
    private final boolean rising;
    private final int lowest;

    RandomSearch(long seed) {
        random = new Random(seed * 7919);
        List<String> words = new ArrayList<>(WRITTEN_NAMES);
        Collections.shuffle(words, random);
        names = new ArrayDeque<>(words);
        outer = names.pop();
        inner = random.nextInt(4) == 0 ? outer + "Size" : names.pop();
        extra = names.pop();
        method = names.pop();
        numbers = names.pop();
        step = names.pop();
        result = pick(RESULTS.toArray(Result[]::new));
        handsOn = random.nextBoolean();
        flag = random.nextBoolean();
        rising = random.nextBoolean();
        lowest = pick(0, 0, 1, -3);
        parameters = new ArrayList<>(List.of(outer, inner));
        parameters.addAll(random.nextInt(3) == 0 ? List.of(extra) : List.of());
        parameters.addAll(handsOn ? List.of(numbers) : List.of());
        Collections.shuffle(parameters, random);
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String call(String ofOuter, String ofInner) {
        String ofExtra = pick(extra, flag ? "!" + extra : "Key.values()[(" + extra + ".ordinal() + 1) % 3]");
        return callWith(Map.of(outer, ofOuter, inner, ofInner, extra, ofOuter.equals(outer) ? extra : ofExtra));
    }

    private String callWith(Map<String, String> arguments) {
        return result.toLong.formatted(parameters.stream()
                .map(name -> arguments.getOrDefault(name, name))
                .collect(joining(", ", method + "(", ")")));
    }

    /** One of many ways to say that {@code small} is less than {@code large}. */
    private String less(String small, String large) {
        return pick(
                small + " < " + large,
                large + " > " + small,
                "!(" + small + " >= " + large + ")",
                small + " - (" + large + ") < 0",
                small + " <= " + large + " - 1");
    }

    private String term(boolean guarded) {
        String next = outer + (rising ? " + " : " - ") + pick(1, 1, 1, 2);
        String high = numbers + "[1]";
        String down = inner + " - " + pick(step, "1", step + " - 1");
        String up = pick(inner + " + " + step, step + " + " + inner);
        String back = inner + " - " + pick("1", "1", "2", numbers + "[2]");
        String within = "(" + inner + " <= " + high + " && " + inner + " >= " + lowest + " && " + back + " >= " + lowest
                + " ? " + call(outer, back) + " : 4)";
        var expressions = new RandomExpressions(
                random, List.of(inner, inner, outer, step, numbers + "[java.lang.Math.floorMod(" + inner + ", 3)]"));
        return switch (random.nextInt(13)) {
            case 9, 10 -> "(" + expressions.number(3) + ")";
            case 11, 12 -> "(" + expressions.test(2) + " ? " + call(next, inner) + " : " + expressions.number(2) + ")";
            case 0, 1 ->
                guarded ? call(next, down) : "(" + less(down, "" + lowest) + " ? 1 : " + call(next, down) + ")";
            case 2 -> guarded ? call(next, up) : "(" + less(high, up) + " ? 2 : " + call(next, up) + ")";
            case 3 -> within;
            case 4 ->
                "(" + inner + pick(" == ", " != ") + pick("" + lowest, high, step) + " ? " + call(next, inner)
                        + " : 5)";
            case 5 ->
                "("
                        + pick(
                                step + " % 2 == 0",
                                numbers + "[java.lang.Math.floorMod(" + inner + ", 6)] > " + step + " || " + inner
                                        + " == 2")
                        + " ? " + call(next, inner) + " : 60 / (" + step + " + 1))";
            case 6 ->
                random.nextBoolean()
                        ? call(next, inner)
                        : "java.util.stream.IntStream.of(1, 2).mapToLong(z -> z * " + call(next, inner) + ").sum()";
            case 7 ->
                "java.lang.Math.%s(%s, java.lang.Math.%s(%s, %s))"
                        .formatted(pick("min", "max"), call(next, inner), pick("min", "max"), within, pick(step, "9L"));
            default -> call(next, inner);
        };
    }

    String source() {
        String outerType = pick("int", "int", "int", "int", "long");
        Map<String, String> types =
                Map.of(outer, outerType, inner, "int", extra, flag ? "boolean" : "Key", numbers, "int[]");
        String end = rising ? outer + " >= " + numbers + "[0]" : outer + " <= 0";
        boolean guarded = random.nextInt(3) == 0;
        String outside = guarded ? " || " + inner + " < " + lowest + " || " + inner + " > " + numbers + "[1]" : "";
        String sum = call(outer + (rising ? " + 1" : " - 1"), inner + " + 0") + " * 3 + " + term(guarded)
                + pick(" - ", " ^ ") + term(guarded);
        String last = pick(
                "return " + result.fromLong.formatted(sum) + ";",
                "long q = " + term(guarded) + ";\nif (" + less(inner, step) + ") return "
                        + result.fromLong.formatted("q") + ";\nreturn "
                        + result.fromLong.formatted("java.lang.Math.min(q, " + sum + ")") + ";",
                "if (" + step + " > 1) {\nreturn " + result.fromLong.formatted(term(guarded)) + ";\n}\nreturn "
                        + result.fromLong.formatted(sum) + ";");
        // The last number of an input makes its ranges too small.
        String ranges = parameters.stream()
                .filter(List.of(outer, inner)::contains)
                .map(name -> name.equals(outer)
                        ? "0, " + numbers + "[0]"
                        : lowest + ", " + numbers + "[1] - " + numbers + "[5]")
                .collect(joining(").and(", "Ranges.of(", ");"));
        Function<String, String> start = column ->
                callWith(Map.of(outer, rising ? "0" : numbers + "[0]", inner, column, extra, flag ? "true" : "Key.B"));
        String starts = pick(
                "return " + start.apply(numbers + "[1]") + ";",
                "long all = 0;\nfor (int z = " + lowest + "; z <= " + numbers + "[1]; z++) all = all * 31 + "
                        + start.apply("z") + ";\nreturn all;",
                "return java.util.stream.IntStream.rangeClosed(" + lowest + ", " + numbers + "[1]).mapToLong(z -> "
                        + start.apply("z") + ").sum();");
        return """
            import solitairebench.recurrence.*;
            public class Search {
                enum Key { A, B, C }
                static class %s {}
                %s
                public long solve(int[] %s) {
                    %s
                    %s
                    %s
                }
                @Memo %s %s %s(%s) {
                    if (%s) return %s;
                    int %s = %s[3 + (int) (%s %% 2)];
                    %s
                }
                static java.util.List<Long> listOf(long v) { return v %% 4 == 0 ? null : java.util.List.of(v); }
                static long firstOf(java.util.List<Long> v) { return v == null ? 9 : v.get(0); }
            }
            """.formatted(
                pick("Row", "Math", "Map", "Arrays", "Object", "Integer", "HashMap", "Runtime"),
                handsOn ? "" : "private int[] " + numbers + ";",
                numbers,
                handsOn ? "" : "this." + numbers + " = " + numbers + ";",
                ranges,
                starts,
                pick("private", "private", "private", "private", "private", "public") + (handsOn ? " static" : ""),
                result.type,
                method,
                parameters.stream().map(name -> types.get(name) + " " + name).collect(joining(", ")),
                end + outside,
                result.fromLong.formatted(inner + " * 7L + " + outer),
                step,
                numbers,
                outer,
                last);
    }
}
