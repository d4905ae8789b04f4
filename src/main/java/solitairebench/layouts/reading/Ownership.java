package solitairebench.layouts.reading;

import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ArrayType;

/**
 * Decides whether code may change an object: only if it has made that object, and has not yet handed it to anyone who
 * could keep it. Such a change cannot touch a key, a stored result or anything that the search reads.
 */
final class Ownership {
    private final Recursion recursion;
    private final Program program;
    private final AllowedCalls allowed;
    private final Set<Node> judged;
    private final Escapes escapes;

    /** {@code judged} is all the code in question, so it holds every call that gives a helper its arguments. */
    Ownership(Recursion recursion, AllowedCalls allowed, Set<Node> judged) {
        this.recursion = recursion;
        this.program = recursion.program;
        this.allowed = allowed;
        this.judged = judged;
        this.escapes = new Escapes(recursion, allowed, this::isPart);
    }

    boolean ownsAt(Node object, Node write) {
        return owns(object, write, new HashSet<>());
    }

    /** Whether the object that has this field is owned. */
    boolean ownsHolderAt(Node field, Node write) {
        return ownsReceiver(field, write, new HashSet<>());
    }

    private boolean owns(Node expression, Node write, Set<Node> seen) {
        Node object = expression.bare();
        if (object.tree instanceof ConditionalExpressionTree) {
            return owns(object.children.get(1), write, seen) && owns(object.children.get(2), write, seen);
        }
        if (object.is(Tree.Kind.ARRAY_ACCESS)) {
            return isRowOfGrid(object) && owns(object.children.get(0), write, seen);
        }
        if (isNew(object)) {
            return true;
        }
        if (object.is(Tree.Kind.METHOD_INVOCATION)) {
            return escapes.returnsItsReceiver(object) && ownsReceiver(object, write, seen);
        }
        if (object.isThis()) {
            return ownsThis(object, seen);
        }
        if (object.isField()) {
            return isPart(object) && ownsReceiver(object, write, seen);
        }
        return object.is(Tree.Kind.IDENTIFIER)
                && program.declaration(object)
                        .filter(variable -> ownsVariable(variable, write, seen))
                        .isPresent();
    }

    private boolean ownsReceiver(Node member, Node write, Set<Node> seen) {
        return !member.has(Modifier.STATIC)
                && member.receiver()
                        .map(receiver -> owns(receiver, write, seen))
                        .orElseGet(() -> ownsThis(member, seen));
    }

    private boolean ownsVariable(Node variable, Node write, Set<Node> seen) {
        boolean handedOut = program.uses(variable).stream()
                .anyMatch(use -> use.mayPrecede(write, variable) && escapes.from(use, variable));
        if (handedOut || !variable.parent().is(Tree.Kind.METHOD)) {
            return !handedOut
                    && variable.parent().is(Tree.Kind.BLOCK, Tree.Kind.FOR_LOOP, Tree.Kind.CASE)
                    && holdsOnly(variable, this::isNew);
        }
        Node method = variable.parent();
        int place = method.parameters().indexOf(variable);
        return program.assignments(variable).findAny().isEmpty()
                && (!seen.add(variable)
                        || allCallers(
                                method,
                                call -> !method.method().isVarArgs()
                                        && place < call.arguments().size()
                                        && owns(call.arguments().get(place), call, seen)));
    }

    /** An object is its constructor's own, and a method's if every caller owns it. {@code use} mentions that object or a member of it. */
    private boolean ownsThis(Node use, Set<Node> seen) {
        Node member = use.member();
        boolean ofThisClass = use.isThis()
                ? use.is(Tree.Kind.IDENTIFIER)
                : program.isMemberOf(member.parent(), use) && !use.isOnOuterThis();
        if (!ofThisClass
                || use.upTo(member).anyMatch(node -> node.is(Tree.Kind.LAMBDA_EXPRESSION))
                || escapes.thisFrom(member)) {
            return false;
        }
        if (!member.is(Tree.Kind.METHOD) || member.name().equals("<init>")) {
            return true;
        }
        return !seen.add(member) || allCallers(member, call -> ownsReceiver(call, call, seen));
    }

    /** The methods of the recursion are also called from outside, with objects of any kind. */
    private boolean allCallers(Node method, Predicate<Node> test) {
        List<Node> callers = judged.stream()
                .filter(call -> program.callees(call).anyMatch(method::equals))
                .toList();
        return !recursion.methods.contains(method)
                && !callers.isEmpty()
                && callers.stream().allMatch(test);
    }

    private boolean isNew(Node expression) {
        Node made = expression.bare();
        if (made.is(Tree.Kind.TYPE_CAST)) {
            return isNew(made.children.get(1));
        }
        if (made.is(Tree.Kind.NEW_CLASS) && program.declaration(made).isPresent()) {
            return program
                    .reach(
                            program.callees(made).toList(),
                            method -> !method.name().equals("<init>"))
                    .stream()
                    .filter(node -> node.member().equals(node))
                    .noneMatch(escapes::thisFrom);
        }
        return made.is(Tree.Kind.NEW_ARRAY)
                || (!made.is(Tree.Kind.MEMBER_REFERENCE)
                        && program.callees(made).findAny().isEmpty()
                        && allowed.has(made, AllowedCalls.Effect.MAKES));
    }

    /** Whether a field only ever holds an object that was made for it. */
    private boolean isPart(Node field) {
        return program.declaration(field)
                .filter(declared -> holdsOnly(
                        declared,
                        value -> value.is(Tree.Kind.NEW_ARRAY) || allowed.has(value, AllowedCalls.Effect.MAKES)))
                .isPresent();
    }

    private boolean holdsOnly(Node variable, Predicate<Node> wanted) {
        List<Node> values = Stream.concat(
                        variable.initialValue().stream(),
                        program.assignments(variable)
                                .map(assignment -> assignment.children.get(assignment.children.size() - 1)))
                .toList();
        return !values.isEmpty()
                && program.assignments(variable)
                        .allMatch(assignment -> assignment.parent().is(Tree.Kind.EXPRESSION_STATEMENT))
                && values.stream().allMatch(value -> value.is(Tree.Kind.NULL_LITERAL) || wanted.test(value));
    }

    /** Whether this is a row of an array such as {@code new int[a][b]}, into which no other row is ever put. */
    private boolean isRowOfGrid(Node row) {
        Node grid = row.children.get(0).bare();
        if (grid.is(Tree.Kind.ARRAY_ACCESS)) {
            return isRowOfGrid(grid);
        }
        return program.declaration(grid)
                .filter(variable -> variable.parent().is(Tree.Kind.BLOCK))
                .filter(variable -> holdsOnly(
                        variable, value -> value.tree instanceof NewArrayTree made && made.getInitializers() == null))
                .filter(variable -> program.uses(variable).stream().allMatch(this::leavesRowsAlone))
                .isPresent();
    }

    private boolean leavesRowsAlone(Node use) {
        Node above = use.parent();
        return allowed.isValue(use)
                || above.is(Tree.Kind.RETURN, Tree.Kind.MEMBER_SELECT)
                || (above.is(Tree.Kind.ARRAY_ACCESS) && leavesRowsAlone(above))
                || (use.type().orElseThrow() instanceof ArrayType array
                        && array.getComponentType().getKind().isPrimitive()
                        && above.assigned().isEmpty());
    }
}
