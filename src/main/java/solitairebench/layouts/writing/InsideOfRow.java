package solitairebench.layouts.writing;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import solitairebench.layouts.description.Code;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Parameter;

/**
 * Writes the loops that fill the inside of a row, from the statements of the marked method. What they leave, at the edges
 * or after an exception, the general loop fills. They are right for any input, as they read only what a row has solved.
 */
final class InsideOfRow {
    /** More lines than this are no longer what a person would write. */
    private static final int LONGEST = 70;

    private static final int MOST_FORKS = 6;

    private final InnerLoop.Row row;
    private final FreshNames names;
    private final Dimension inner;
    private final String solveUpTo;
    private final String start;
    private final String stop;
    private double cost;
    private int forks;

    /** @param solveUpTo the general loop's call, with {@code %s} for where it is to end */
    InsideOfRow(Template template, Method method, List<Dimension> loops, Code body, String solveUpTo) {
        this.inner = loops.get(loops.size() - 1);
        this.solveUpTo = solveUpTo;
        this.start = template.name("start");
        this.stop = template.name("stop");
        Stream<String> taken = Stream.of(
                        Stream.of(start, stop, template.name("row"), template.name("end"), template.memo(0)),
                        method.parameters().stream().map(Parameter::name),
                        body.all()
                                .filter(code ->
                                        code.kind() == Tree.Kind.IDENTIFIER || code.kind() == Tree.Kind.VARIABLE)
                                .map(Code::name))
                .flatMap(some -> some);
        this.row = new InnerLoop.Row(template, method, inner, loops.subList(0, loops.size() - 1));
        this.names = new FreshNames(taken.toList());
    }

    /** Empty if no branch is plain. */
    Optional<String> lines(Code body) {
        List<String> lines = inside(List.of(body), new InnerLoop(row, names), new ArrayList<>());
        return lines.isEmpty() || lines.size() > LONGEST ? Optional.empty() : Optional.of(String.join("\n", lines));
    }

    /** That of the dearest loop, once they are written. */
    double cost() {
        return cost;
    }

    /** A test that is constant in the row chooses between loops. Empty if there is none. */
    private List<String> inside(List<Code> statements, InnerLoop loop, List<String> body) {
        Optional<Fork> fork = follow(statements, loop, body, true);
        if (fork.isEmpty()) {
            List<String> lines = loop.isPlain && loop.readsAnything() ? loop(loop, body) : List.of();
            return lines.isEmpty() ? lines : concat(loop.setUp, lines);
        }
        List<String> then = inside(fork.get().then, loop.branch(), new ArrayList<>(body));
        List<String> otherwise = inside(fork.get().otherwise, loop.branch(), new ArrayList<>(body));
        List<String> leave = otherwise.isEmpty() ? List.of() : List.of("return;");
        return then.isEmpty() && otherwise.isEmpty()
                ? List.of()
                : concat(loop.setUp, List.of("if (" + fork.get().test + ") {"), then, leave, List.of("}"), otherwise);
    }

    private record Fork(String test, List<Code> then, List<Code> otherwise) {}

    /** Adds statements to a loop's body until they return or, if it {@code mayFork}, until one chooses between loops. */
    private Optional<Fork> follow(List<Code> statements, InnerLoop loop, List<String> body, boolean mayFork) {
        Code first = statements.get(0);
        List<Code> rest = statements.subList(1, statements.size());
        List<Code> parts = first.parts();
        switch (first.kind()) {
            case BLOCK -> {
                return follow(concat(parts, rest), loop, body, mayFork);
            }
            case IF -> {
                return choose(
                        parts.get(0),
                        concat(parts.subList(1, 2), rest),
                        concat(parts.subList(2, parts.size()), rest),
                        loop,
                        body,
                        mayFork);
            }
            case VARIABLE -> loop.declare(first).ifPresent(body::add);
            case EXPRESSION_STATEMENT -> body.add(first.text(assignment -> assignment.text(loop::written)));
            case RETURN -> {
                Code value = parts.get(0).bare();
                if (mayFork
                        && value.kind() == Tree.Kind.CONDITIONAL_EXPRESSION
                        && loop.isConstant(value.parts().get(0))) {
                    Function<Boolean, List<Code>> side = which -> List.of(new Code(
                            first.kind(),
                            first.role(),
                            "",
                            "",
                            first.pieces(),
                            List.of(InnerLoop.typed(value, which))));
                    return choose(value.parts().get(0), side.apply(true), side.apply(false), loop, body, true);
                }
                body.add(row.template().name("row") + ".cells[" + inner.cell(inner.name()) + "] = "
                        + loop.written(value) + ";");
                return Optional.empty();
            }
            default -> {
                loop.isPlain = false;
                return Optional.empty();
            }
        }
        return follow(rest, loop, body, mayFork);
    }

    private Optional<Fork> choose(
            Code condition, List<Code> then, List<Code> otherwise, InnerLoop loop, List<String> body, boolean mayFork) {
        boolean forking = mayFork && forks < MOST_FORKS;
        InnerLoop.Test test = forking && loop.isConstant(condition)
                ? new InnerLoop.Test(condition.bare().text(), true)
                : loop.test(condition, InnerLoop.calls(untilReturn(then)) > InnerLoop.calls(untilReturn(otherwise)));
        if (test.is(true) || test.is(false)) {
            return follow(test.is(true) ? then : otherwise, loop, body, mayFork);
        }
        if (test.isConstant() && forking) {
            forks++;
            return Optional.of(new Fork(test.text(), then, otherwise));
        }
        loop.tests++;
        loop.isPlain &= body.size() < LONGEST;
        if (loop.isPlain) {
            body.add("if (" + test.text() + ") {");
            follow(then, loop, body, false);
            body.add("} else {");
            follow(otherwise, loop, body, false);
            body.add("}");
        }
        return Optional.empty();
    }

    private static List<Code> untilReturn(List<Code> statements) {
        Code first = statements.get(0);
        Code last = first.kind() == Tree.Kind.BLOCK && !first.parts().isEmpty()
                ? first.parts().get(first.parts().size() - 1)
                : first;
        return last.kind() == Tree.Kind.RETURN || last.kind() == Tree.Kind.THROW ? List.of(first) : statements;
    }

    private List<String> loop(InnerLoop loop, List<String> body) {
        loop.avoidOverflow();
        String own = row.template().name("row");
        boolean down = inner.descending();
        if (loop.ownReads.stream()
                .anyMatch(shift -> shift.isNumber() && (down ? shift.number() <= 0 : shift.number() >= 0))) {
            return List.of();
        }
        cost = Math.max(cost, 1 + loop.tests + (loop.ownReads.isEmpty() ? 0 : 0.5));
        String edge = solveUpTo.formatted("(int) " + start);
        String behind = loop.ownReads.stream()
                .filter(shift -> !shift.isNumber())
                .map(shift -> " && " + shift + " " + inner.before() + " 0")
                .collect(joining());
        String open = "if (" + start + " " + inner.before() + " " + stop;
        String step = inner.name() + inner.ahead() + inner.ahead();
        // A row's next is read before its start, as another thread writes them the other way round.
        return concat(
                bound(stop, row.template().name("end"), down ? loop.lowest : loop.tooHigh, down),
                bound(start, own + ".next", down ? loop.tooHigh : loop.lowest, !down),
                loop.ownReads.isEmpty()
                        ? List.of(open + ") {", "if (!" + edge + ") {", own + ".startAt((int) " + start + ");", "}")
                        : List.of(open + behind + " && " + edge + ") {"),
                List.of("for (int " + inner.name() + " = (int) " + start + "; " + inner.name() + " " + inner.before()
                        + " (int) " + stop + "; " + step + ") {"),
                body,
                List.of("}", own + ".next = (int) " + stop + ";", "}"));
    }

    /** The highest or the lowest of some limits, of which those that differ only by a number are settled here. */
    private List<String> bound(String name, String first, Set<Sum> limits, boolean highest) {
        Map<Sum, Long> tightest = new LinkedHashMap<>();
        limits.forEach(limit -> tightest.merge(limit.terms(), limit.number(), highest ? Math::max : Math::min));
        List<String> lines = new ArrayList<>();
        tightest.forEach((terms, number) -> lines.add((lines.isEmpty() ? "long " : "") + name + " = " + inner.math()
                + (highest ? ".max(" : ".min(") + (lines.isEmpty() ? first : name) + ", "
                + terms.plus(number - (inner.descending() ? 1 : 0)) + ");"));
        return lines.isEmpty() ? List.of("long " + name + " = " + first + ";") : lines;
    }

    @SafeVarargs
    private static <T> List<T> concat(List<T>... lists) {
        List<T> all = new ArrayList<>();
        for (List<T> list : lists) {
            all.addAll(list);
        }
        return all;
    }
}
