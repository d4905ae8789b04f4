package solitairebench.layouts.reading;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;

/**
 * Follows a parameter back through the calls, to see whether it has one value for as long as a memo lives.
 *
 * @param home the method at whose start the memo is made, or the {@code Ranges} statement at which it is
 * @param entries the calls that follow that statement
 * @param calls the others that pass the memo on
 */
record ConstantParameters(Program program, Node home, List<Node> entries, Collection<Node> calls) {
    boolean isSteady(Node parameter) {
        Set<Object> values = new HashSet<>();
        return collect(parameter, values, new HashSet<>()) && values.size() <= 1;
    }

    private boolean collect(Node parameter, Set<Object> values, Set<Node> seen) {
        Node method = parameter.parent();
        if (!seen.add(parameter)) {
            return true;
        }
        if (method.equals(home)) {
            values.add(parameter);
        }
        int place = method.parameters().indexOf(parameter);
        return program.assignments(parameter).findAny().isEmpty()
                && program.uses(method).stream()
                        .filter(call -> calls.contains(call) || entries.contains(call))
                        .allMatch(call -> {
                            if (entries.contains(call) && isOnce()) {
                                values.add(parameter);
                                return true;
                            }
                            if (call.arguments().size() != method.parameters().size()) {
                                return false;
                            }
                            Node given = call.arguments().get(place).bare();
                            if (entries.contains(call)) {
                                values.add(meaningOf(given));
                                return isFixed(given);
                            }
                            return given.is(Tree.Kind.IDENTIFIER)
                                    && program.declaration(given)
                                            .filter(source -> source.parent().is(Tree.Kind.METHOD))
                                            .filter(source -> collect(source, values, seen))
                                            .isPresent();
                        });
    }

    boolean hasOneReceiver() {
        List<Optional<Node>> receivers = entries.stream()
                .filter(call -> !call.has(Modifier.STATIC))
                .map(Node::receiver)
                .toList();
        return isOnce()
                || (receivers.stream()
                                        .map(one -> one.map(ConstantParameters::meaningOf))
                                        .distinct()
                                        .count()
                                <= 1
                        && receivers.stream().flatMap(Optional::stream).allMatch(this::isFixed));
    }

    boolean isOnce() {
        return entries.size() == 1 && entries.get(0).upTo(home.parent()).noneMatch(Node::repeats);
    }

    private static Object meaningOf(Node expression) {
        return List.of(expression.text(), expression.all().map(Node::element).toList());
    }

    /** What changes a field in between is for {@link Effects} to find. */
    private boolean isFixed(Node expression) {
        return expression
                .all()
                .allMatch(node -> node.tree instanceof LiteralTree
                        || (node.isCall() && AllowedCalls.isAccessor(node))
                        || (node.isName()
                                && (node.isField()
                                        || program
                                                .declaration(node)
                                                .filter(variable -> variable.is(Tree.Kind.VARIABLE))
                                                .stream()
                                                .allMatch(this::isUnchanged))));
    }

    /** What happens to a variable before the memo is made does not matter. */
    private boolean isUnchanged(Node variable) {
        Node block = home.parent();
        Predicate<Node> isLater = node -> block.holds(node) && node.start >= home.end;
        return program.assignments(variable).noneMatch(isLater)
                && !(isLater.test(variable) && variable.upTo(block).anyMatch(Node::repeats));
    }
}
