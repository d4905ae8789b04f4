package solitairebench.layouts.reading;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Follows an object from where it is mentioned, to see whether anyone may keep it. What is not known to let go of it keeps it. */
final class Escapes {
    private final Recursion recursion;
    private final Program program;
    private final AllowedCalls allowed;
    private final Predicate<Node> isPart;

    /** The parameters and methods that are being followed, so that a recursive helper is looked at once. */
    private final Set<Node> open = new HashSet<>();

    /** {@code isPart} says whether a field holds an object that belongs to the field's own object. */
    Escapes(Recursion recursion, AllowedCalls allowed, Predicate<Node> isPart) {
        this.recursion = recursion;
        this.program = recursion.program;
        this.allowed = allowed;
        this.isPart = isPart;
    }

    /** Whether a mention of a variable lets its object escape, itself or in a lambda or a class that captures it. */
    boolean from(Node use, Node variable) {
        return escapes(use)
                || use.upwards()
                        .takeWhile(node -> !node.holds(variable))
                        .anyMatch(node -> node.tree instanceof ClassTree
                                || (node.is(Tree.Kind.LAMBDA_EXPRESSION) && escapes(node)));
    }

    /** Whether a method or an initialiser lets its own object escape. */
    boolean thisFrom(Node member) {
        return once(
                member,
                () -> member.all().anyMatch(node -> {
                    // A lambda or an inner class can reach the object without naming it.
                    if (node.isThis() || node.is(Tree.Kind.LAMBDA_EXPRESSION) || isInnerObject(node)) {
                        return escapes(node);
                    }
                    boolean onThis =
                            !node.has(Modifier.STATIC) && node.receiver().isEmpty();
                    if (node.is(Tree.Kind.METHOD_INVOCATION)) {
                        return onThis && program.callees(node).anyMatch(this::keepsItsReceiver);
                    }
                    return onThis && node.isField() && !node.isAssigned() && isPart.test(node) && escapes(node);
                }));
    }

    private static boolean isInnerObject(Node node) {
        return node.is(Tree.Kind.NEW_CLASS)
                && node.type().orElseThrow() instanceof DeclaredType made
                && made.getEnclosingType().getKind() == TypeKind.DECLARED;
    }

    private boolean keepsItsReceiver(Node method) {
        return recursion.leading.contains(method) || thisFrom(method);
    }

    boolean returnsItsReceiver(Node call) {
        return allowed.has(call, AllowedCalls.Effect.FILLS)
                && call.method().getReturnType().toString().equals(call.declaringClassName());
    }

    private boolean escapes(Node value) {
        Node above = value.parent();
        if (allowed.isValue(value) || value.isAssigned() || above.tree instanceof BinaryTree) {
            return false;
        }
        return switch (above.tree.getKind()) {
            case EXPRESSION_STATEMENT, METHOD_INVOCATION, NEW_CLASS ->
                above.isCall() && escapesAsArgument(value, above);
            case PARENTHESIZED, TYPE_CAST, CONDITIONAL_EXPRESSION, MEMBER_REFERENCE -> escapes(above);
            case ARRAY_ACCESS -> holdsArrays(value) && escapes(above);
            case ENHANCED_FOR_LOOP -> holdsArrays(value);
            case MEMBER_SELECT ->
                above.isField() ? isPart.test(above) && escapes(above) : escapesAsReceiver(value, above.parent());
            case LAMBDA_EXPRESSION -> !program.erased(above).endsWith("Consumer");
            // A helper that returns what it was given hands it back, while an object of its own is done with.
            case RETURN ->
                !open.isEmpty() || above.upTo(above.member()).anyMatch(node -> node.is(Tree.Kind.LAMBDA_EXPRESSION));
            default -> true;
        };
    }

    private boolean escapesAsReceiver(Node value, Node call) {
        if (!call.is(Tree.Kind.METHOD_INVOCATION)
                || program.callees(call).anyMatch(this::keepsItsReceiver)
                || isUnknown(call)) {
            return true;
        }
        // A result whose type is a variable, as that of List.get, is an element and no view.
        return call.method().getReturnType().getKind() != TypeKind.TYPEVAR
                && !isCopy(value, call)
                && AllowedCalls.isOfTheJdk(call)
                && escapes(call);
    }

    private boolean escapesAsArgument(Node value, Node call) {
        int place = call.arguments().indexOf(value);
        if (place < 0) {
            return !value.isThis();
        }
        if (isUnknown(call)) {
            return true;
        }
        List<? extends VariableElement> formal = call.method().getParameters();
        if (call.method().isVarArgs() && place >= formal.size() - 1) {
            return escapes(call)
                    || allowed.changedBy(call).isPresent()
                    || program.declaration(call).isPresent();
        }
        boolean keptByHelper = program.callees(call).anyMatch(method -> {
            Node parameter = method.parameters().get(place);
            return recursion.leading.contains(method)
                    || once(parameter, () -> program.uses(parameter).stream().anyMatch(use -> from(use, parameter)));
        });
        if (keptByHelper
                || program.declaration(call)
                        .filter(method -> !method.has(Modifier.ABSTRACT))
                        .isPresent()) {
            return keptByHelper
                    || requireNonNull(call.method().getEnclosingElement()).getKind() == ElementKind.RECORD;
        }
        TypeMirror type = formal.get(place).asType();
        boolean isStored = type.getKind() == TypeKind.TYPEVAR
                || (type.toString().equals("java.lang.Object") && allowed.has(call, AllowedCalls.Effect.FILLS));
        return (!AllowedCalls.isOfTheJdk(call) && !allowed.has(call, AllowedCalls.Effect.LOGS))
                || isStored
                || (!isCopy(value, call) && escapes(call));
    }

    /** Code outside the part that is judged may call anything. */
    private boolean isUnknown(Node call) {
        return program.declaration(call).isEmpty()
                && allowed.effectOf(call).isEmpty()
                && !call.receiver().map(Node::declaringClassName).orElse("").equals("java.lang.System");
    }

    private boolean isCopy(Node value, Node call) {
        return allowed.has(call, AllowedCalls.Effect.MAKES)
                && !holdsArrays(value)
                && !value.is(Tree.Kind.LAMBDA_EXPRESSION);
    }

    private static boolean holdsArrays(Node value) {
        return value.type().orElseThrow() instanceof ArrayType array
                && array.getComponentType().getKind() == TypeKind.ARRAY;
    }

    private boolean once(Node followed, BooleanSupplier escapes) {
        if (!open.add(followed)) {
            return false;
        }
        boolean result = escapes.getAsBoolean();
        open.remove(followed);
        return result;
    }
}
