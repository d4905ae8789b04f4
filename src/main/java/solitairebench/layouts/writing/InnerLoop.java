package solitairebench.layouts.writing;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.layouts.description.Code;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Parameter;

/**
 * One loop over the inside of a row, as it is put together from a method's expressions. What is constant in the row is
 * worked out before it, a call becomes a read, and a test of the inner parameter becomes one of its bounds.
 */
final class InnerLoop {
    /** What a test comes to inside the bounds: {@code true}, {@code false}, or some text. */
    record Test(String text, boolean isConstant) {
        static Test of(boolean value) {
            return new Test(Boolean.toString(value), true);
        }

        boolean is(boolean value) {
            return equals(of(value));
        }
    }

    /** The lines before the loop. */
    final List<String> setUp = new ArrayList<>();

    /** The lowest value of the inner parameter, and the first that is too high, by all that is known of each. */
    final Set<Sum> lowest = new LinkedHashSet<>();

    final Set<Sum> tooHigh = new LinkedHashSet<>();

    /** How far from the inner parameter it reads in its own row. */
    final Set<Sum> ownReads = new LinkedHashSet<>();

    int tests;
    boolean isPlain = true;

    private final Row row;
    private final FreshNames names;
    private final Set<String> constants;
    private final Map<String, Sum> shifts = new HashMap<>();
    private final Map<String, String> hoisted = new HashMap<>();
    private final Set<Sum> reads = new HashSet<>();
    private final Set<Sum> compared = new LinkedHashSet<>();

    /** What all the loops of a row have in common. */
    record Row(Template template, Method method, Dimension inner, List<Dimension> others) {}

    InnerLoop(Row row, FreshNames names) {
        this.row = row;
        this.names = names;
        this.constants = row.method.parameters().stream()
                .map(Parameter::name)
                .filter(name -> !name.equals(row.inner.name()))
                .collect(Collectors.toCollection(HashSet::new));
        shifts.put(row.inner.name(), Sum.ZERO);
    }

    /** For one branch of a test that is constant in the row. What has been set up stays in sight there. */
    InnerLoop branch() {
        var copy = new InnerLoop(row, names.copy());
        copy.lowest.addAll(lowest);
        copy.tooHigh.addAll(tooHigh);
        copy.ownReads.addAll(ownReads);
        copy.constants.addAll(constants);
        copy.shifts.putAll(shifts);
        copy.hoisted.putAll(hoisted);
        copy.reads.addAll(reads);
        copy.compared.addAll(compared);
        copy.tests = tests;
        copy.isPlain = isPlain;
        return copy;
    }

    boolean readsAnything() {
        return !reads.isEmpty();
    }

    /** The declaration, unless it goes before the loop. */
    Optional<String> declare(Code variable) {
        Code value = variable.parts().get(0);
        if (variable.role() == Code.Role.VARIABLE && isConstant(value)) {
            if (constants.add(variable.name())) {
                setUp.add(variable.text());
            }
            return Optional.empty();
        }
        if (variable.role() == Code.Role.VARIABLE && variable.type().equals("int")) {
            shift(value).ifPresent(sum -> shifts.put(variable.name(), sum));
        }
        return Optional.of(variable.text(this::written));
    }

    boolean isConstant(Code code) {
        return code.all()
                .noneMatch(part -> part.role() == Code.Role.CALL
                        || part.role() == Code.Role.IN_PLACE
                        || (part.role() == Code.Role.VARIABLE && !constants.contains(part.name())));
    }

    /** An expression as it stands in the loop. */
    String written(Code code) {
        if (isConstant(code)) {
            return code.all().anyMatch(part -> part.role() == Code.Role.FETCH) ? hoist(code.bare()) : code.text();
        }
        if (code.role() == Code.Role.CALL) {
            return read(code);
        }
        if (code.role() == Code.Role.EXTREME) {
            // Each cell waits for the one before it, so that one should pass through as few steps as it can.
            return code.withLast(this::readsOwnRow).text(this::written);
        }
        if (code.kind() == Tree.Kind.CONDITIONAL_AND || code.kind() == Tree.Kind.CONDITIONAL_OR) {
            return test(code, true).text;
        }
        if (code.kind() != Tree.Kind.CONDITIONAL_EXPRESSION) {
            return code.text(this::written);
        }
        Test test = test(
                code.parts().get(0),
                calls(List.of(code.parts().get(1))) > calls(List.of(code.parts().get(2))));
        if (test.is(true) || test.is(false)) {
            return written(typed(code, test.is(true)));
        }
        tests += test.isConstant ? 0 : 1;
        return test.text + " ? " + written(code.parts().get(1)) + " : "
                + written(code.parts().get(2));
    }

    /** One side of a conditional expression, with the type that the whole has. */
    static Code typed(Code conditional, boolean first) {
        Code side = conditional.parts().get(first ? 1 : 2);
        return side.type().equals(conditional.type()) || conditional.type().equals("var")
                ? side
                : new Code(
                        Tree.Kind.TYPE_CAST,
                        Code.Role.OTHER,
                        "",
                        conditional.type(),
                        List.of("(" + conditional.type() + ") (", ")"),
                        List.of(side));
    }

    static long calls(List<Code> code) {
        return code.stream()
                .flatMap(Code::all)
                .filter(part -> part.role() == Code.Role.CALL)
                .count();
    }

    private String hoist(Code constant) {
        return hoisted.computeIfAbsent(constant.text(), text -> {
            String source = constant.all()
                    .map(Code::name)
                    .filter(name -> !name.isEmpty())
                    .findFirst()
                    .orElse("constant");
            String name = names.fresh(Stream.of(source, source.replaceFirst("s$", ""))
                    .filter(names::isFree)
                    .findFirst()
                    .orElse(source + "Here"));
            setUp.add(constant.type() + " " + name + " = " + text + ";");
            return name;
        });
    }

    /** What an int has beyond the inner parameter, if it is that plus something constant. */
    private Optional<Sum> shift(Code expression) {
        Code code = expression.bare();
        if (code.role() == Code.Role.VARIABLE) {
            return Optional.ofNullable(shifts.get(code.name()));
        }
        boolean plus = code.kind() == Tree.Kind.PLUS;
        if (!code.type().equals("int") || !(plus || code.kind() == Tree.Kind.MINUS)) {
            return Optional.empty();
        }
        Code left = code.parts().get(0);
        Code right = code.parts().get(1);
        if (isConstant(right)) {
            return shift(left).map(sum -> plus ? sum.plus(term(right)) : sum.minus(term(right)));
        }
        return plus && isConstant(left) ? shift(right).map(sum -> sum.plus(term(left))) : Optional.empty();
    }

    private Sum term(Code constant) {
        String text = written(constant.bare());
        return Sum.of(text.matches("-?\\d+|[\\w.]+") ? text : "(" + text + ")");
    }

    private Code argument(Code call, Dimension of) {
        return call.parts().get(row.method.parameters().indexOf(of.parameter()));
    }

    /** The outer parameters in which a call differs from the row. */
    private List<Dimension> changedBy(Code call) {
        return row.others.stream()
                .filter(one -> !argument(call, one).text().equals(one.name()))
                .toList();
    }

    private boolean readsOwnRow(Code code) {
        return code.all()
                .anyMatch(
                        part -> part.role() == Code.Role.CALL && changedBy(part).isEmpty());
    }

    private String read(Code call) {
        Optional<Sum> shift = shift(argument(call, row.inner));
        if (shift.isEmpty() || !row.others.stream().allMatch(one -> isConstant(argument(call, one)))) {
            isPlain = false;
            return "";
        }
        reads.add(shift.get());
        List<Dimension> changed = changedBy(call);
        String name = row.template.name("row");
        if (changed.isEmpty()) {
            ownReads.add(shift.get());
        } else {
            String which = row.template.memo(0) + ".row("
                    + row.others.stream()
                            .map(one -> one.numberOfArgument(argument(call, one).text()))
                            .collect(joining(", "))
                    + ")";
            name = hoisted.computeIfAbsent(which, unseen -> {
                String fresh = names.fresh(
                        row.others.size() == 1
                                ? "previous"
                                : "other"
                                        + changed.stream()
                                                .map(one -> FreshNames.capital(one.name()))
                                                .collect(joining()));
                setUp.add(row.template.rowType() + " " + fresh + " = " + which + ";");
                return fresh;
            });
            limit(name + ".next", shift.get(), !row.inner.descending());
        }
        limit(name + ".start", shift.get(), row.inner.descending());
        return name + ".cells[" + row.inner.cell(written(argument(call, row.inner))) + "]";
    }

    /** Keeps a read on the solved side of one end of a row. */
    private void limit(String end, Sum shift, boolean upper) {
        (upper ? tooHigh : lowest).add(Sum.of(end).minus(shift).plus(row.inner.descending() ? 1 : 0));
    }

    /** Where there is a choice, the loop takes the side on which the test is as {@code wanted}. */
    Test test(Code condition, boolean wanted) {
        Code code = condition.bare();
        if (isConstant(code)) {
            return new Test(written(code), true);
        }
        if (code.kind() == Tree.Kind.LOGICAL_COMPLEMENT) {
            Test inside = test(code.parts().get(0), !wanted);
            return inside.is(true) || inside.is(false)
                    ? Test.of(inside.is(false))
                    : new Test("!(" + inside.text + ")", inside.isConstant);
        }
        boolean and = code.kind() == Tree.Kind.CONDITIONAL_AND;
        if (!and && code.kind() != Tree.Kind.CONDITIONAL_OR) {
            return cut(code, wanted).orElseGet(() -> new Test(written(code), false));
        }
        Test left = test(code.parts().get(0), and);
        if (left.is(!and)) {
            return left;
        }
        Test right = test(code.parts().get(1), and);
        if (left.is(and) || right.is(and) || (left.isConstant && right.is(!and))) {
            return right.is(and) ? left : right;
        }
        tests += left.isConstant ? 0 : 1;
        return new Test(
                operand(left, code.parts().get(0))
                        + (and ? " && " : " || ")
                        + operand(right, code.parts().get(1)),
                left.isConstant && right.isConstant);
    }

    private static String operand(Test test, Code source) {
        return source.kind() == Tree.Kind.PARENTHESIZED && test.text.contains(" ") ? "(" + test.text + ")" : test.text;
    }

    /** A comparison of the inner parameter with a constant changes once in a row. */
    private Optional<Test> cut(Code code, boolean wanted) {
        if (!code.kind().name().matches("(LESS|GREATER)_THAN.*|.*EQUAL_TO")
                || !code.parts().stream().allMatch(side -> side.type().equals("int"))) {
            return Optional.empty();
        }
        boolean mirrored = isConstant(code.parts().get(0));
        Code constant = code.parts().get(mirrored ? 0 : 1);
        Optional<Sum> shift = isConstant(constant) ? shift(code.parts().get(mirrored ? 1 : 0)) : Optional.empty();
        return shift.map(sum -> {
            boolean equality = code.kind() == Tree.Kind.EQUAL_TO || code.kind() == Tree.Kind.NOT_EQUAL_TO;
            boolean strict = code.kind() == Tree.Kind.LESS_THAN || code.kind() == Tree.Kind.GREATER_THAN;
            // A base case lies where the loop begins, so the inside comes after the one value that a test singles out.
            boolean above = equality
                    ? !row.inner.descending()
                    : (code.kind().name().startsWith("GREATER") != mirrored) == wanted;
            boolean withThePoint = !equality && strict != wanted;
            (above ? lowest : tooHigh).add(term(constant).minus(sum).plus(above == withThePoint ? 0 : 1));
            compared.add(sum);
            return Test.of(equality ? code.kind() == Tree.Kind.NOT_EQUAL_TO : wanted);
        });
    }

    /** The user's sum wraps round where ours does not, so the loop stays clear of that. A read in a row does so already. */
    void avoidOverflow() {
        String type = row.template.imports.name("java.lang.Integer");
        for (Sum sum : compared) {
            if (!reads.contains(sum) && !(sum.isNumber() && Math.abs(sum.number()) <= Integer.SIZE)) {
                lowest.add(Sum.of(type + ".MIN_VALUE").minus(sum));
                tooHigh.add(Sum.of(type + ".MAX_VALUE").minus(sum));
            }
        }
    }
}
