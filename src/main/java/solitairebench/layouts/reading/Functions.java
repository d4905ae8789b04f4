package solitairebench.layouts.reading;

import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds the code behind a value that runs code when it is used: a lambda, a comparator, a stream or an iterator. */
final class Functions {
    private static final Set<String> OTHERS = Set.of(
            "java.lang.Iterable",
            "java.lang.Runnable",
            "java.util.Comparator",
            "java.util.Iterator",
            "java.util.concurrent.Callable");

    private final Recursion recursion;
    private final Program program;
    private final Set<Node> judged;

    Functions(Recursion recursion, Set<Node> judged) {
        this.recursion = recursion;
        this.program = recursion.program;
        this.judged = judged;
    }

    boolean isFunction(Node value) {
        String type = program.erased(value);
        return type.startsWith("java.util.function.") || type.startsWith("java.util.stream.") || OTHERS.contains(type);
    }

    static boolean isCallOfAFunction(Node call) {
        return call.declaringClassName().startsWith("java.util.function.")
                || Set.of("java.lang.Runnable", "java.util.concurrent.Callable").contains(call.declaringClassName());
    }

    static boolean isConstructor(Node value) {
        return value.is(Tree.Kind.MEMBER_REFERENCE) && value.name().equals("<init>");
    }

    /** A stream fills whatever container its caller's factory returns, so that factory must be a constructor. */
    static boolean makesItsOwnContainers(Node call) {
        boolean takesFactories = call.declaringClassName().equals("java.util.stream.Collectors")
                || (call.declaringClassName().startsWith("java.util.stream.")
                        && Set.of("collect", "toArray").contains(call.name()));
        return !takesFactories
                || call.arguments().stream()
                        .filter(argument -> argument.type()
                                .orElseThrow()
                                .toString()
                                .matches("java\\.util\\.function\\.(Supplier|IntFunction)<.*"))
                        .allMatch(Functions::isConstructor);
    }

    /** Returns the code that a function was made from, wherever that stands. */
    Stream<Node> sourceOf(Node value) {
        if (!value.isName() || !(value.element().orElse(null) instanceof VariableElement)) {
            return isFunction(value) && (value.isCall() || value.is(Tree.Kind.LAMBDA_EXPRESSION))
                    ? Stream.of(value)
                    : Stream.of();
        }
        return soleValueOf(value)
                .filter(made -> isFunction(value) || made.is(Tree.Kind.LAMBDA_EXPRESSION, Tree.Kind.MEMBER_REFERENCE))
                .stream();
    }

    private Optional<Node> soleValueOf(Node name) {
        return program.declaration(name)
                .filter(variable -> name.isField()
                        ? variable.has(Modifier.FINAL)
                        : program.assignments(variable).findAny().isEmpty())
                .flatMap(Node::initialValue);
    }

    /** Whether all the code that a function may run is among the judged. */
    boolean isKnown(Node function) {
        return isKnown(function, new HashSet<>());
    }

    private boolean isKnown(Node expression, Set<Node> seen) {
        Node value = expression.bare();
        if (value.is(Tree.Kind.METHOD_INVOCATION)) {
            // What a collection or an Optional merely holds may have come from anywhere.
            return AllowedCalls.isOfTheJdk(value)
                    && value.method().getReturnType().getKind() != TypeKind.TYPEVAR;
        }
        if (!value.isName()) {
            return value.is(Tree.Kind.LAMBDA_EXPRESSION, Tree.Kind.MEMBER_REFERENCE, Tree.Kind.NEW_CLASS);
        }
        return soleValueOf(value)
                .map(made -> isKnown(made, seen))
                .orElseGet(() -> program.declaration(value)
                        .filter(parameter ->
                                parameter.parent().is(Tree.Kind.METHOD) && isAlwaysGivenKnown(parameter, seen))
                        .isPresent());
    }

    private boolean isAlwaysGivenKnown(Node parameter, Set<Node> seen) {
        Node method = parameter.parent();
        int place = method.parameters().indexOf(parameter);
        List<Node> calls = judged.stream()
                .filter(call -> program.callees(call).anyMatch(method::equals))
                .toList();
        return !seen.add(parameter)
                || (judged.contains(method)
                        && !recursion.marked.contains(method)
                        && (method.has(Modifier.PRIVATE) || !recursion.methods.contains(method))
                        && (!recursion.methods.contains(method) || calls.containsAll(program.uses(method)))
                        && program.assignments(parameter).findAny().isEmpty()
                        && !calls.isEmpty()
                        && calls.stream()
                                .allMatch(call -> place < call.arguments().size()
                                        && isKnown(call.arguments().get(place), seen)));
    }

    /**
     * A function that the search is given is a part of the marked method, whose owner has declared it pure. That can be so
     * only if it maps arguments to a result: a consumer, a supplier or an iterator is there for its state.
     */
    boolean isPromisedPure(Node function, Node use) {
        return isFunction(function)
                ? !program.erased(function).matches(".*(Consumer|Supplier|Runnable|Callable|Iterator|Stream|Collector)")
                : use.method().getReturnType().getKind() != TypeKind.VOID;
    }

    /** Returns the lambdas in the user's files that may be this function. */
    Stream<Node> candidates(Node function) {
        TypeMirror declared = function.type().orElseThrow();
        boolean isGeneric = declared instanceof DeclaredType type
                && type.getTypeArguments().stream()
                        .anyMatch(argument ->
                                argument.getKind() != TypeKind.DECLARED && argument.getKind() != TypeKind.ARRAY);
        TypeMirror wanted = isGeneric ? program.types.erasure(declared) : declared;
        return program.nodes.stream()
                .filter(node -> node.is(Tree.Kind.LAMBDA_EXPRESSION, Tree.Kind.MEMBER_REFERENCE))
                .filter(lambda -> program.types.isAssignable(lambda.type().orElseThrow(), wanted))
                // A workload's generator has the type of a function too, but only the suite calls it.
                .filter(lambda -> !lambda.type().orElseThrow().toString().contains("<java.util.Random,"));
    }
}
