package solitairebench.layouts.reading;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import solitairebench.layouts.description.Layout;

/** Says what keeps a harmless search from running as loops, or on several threads. */
record Hazards(Recursion recursion, Set<Node> search) {
    /** {@code withoutRanges} says where a search can start with no ranges in force. */
    Map<Layout, String> refusals(Optional<String> withoutRanges, boolean startsInHelper) {
        Map<Layout, String> refusals = new EnumMap<>(Layout.class);
        for (Layout layout : Layout.values()) {
            withoutRanges
                    .or(() -> hidingTry(layout.fillsTable()))
                    .or(() -> layout == Layout.FORK_JOIN ? againstThreads() : Optional.empty())
                    .or(() -> Optional.of("a caller goes through a helper of the recursion, which may read any row")
                            .filter(reason -> layout == Layout.ROLLING && startsInHelper))
                    .filter(reason -> !layout.isMap())
                    .ifPresent(reason -> refusals.put(layout, reason));
        }
        return refusals;
    }

    /** An array or a table throws where it cannot answer, and a {@code try} around a call could turn that into another answer. */
    private Optional<String> hidingTry(boolean ofTable) {
        return recursion
                .type()
                .upwards()
                .reduce((inner, outer) -> outer)
                .orElseThrow()
                .all()
                .filter(node -> node.tree instanceof TryTree attempt
                        && node.child(attempt.getBlock()).all().anyMatch(this::leadsToSearch))
                .filter(attempt -> mayHide(attempt, ofTable))
                .findFirst()
                .map(attempt -> "line " + attempt.line() + " has a try, which could hide that this layout has failed");
    }

    /** A table may also meet a checked exception, at a position that the search would never have reached. */
    private boolean mayHide(Node attempt, boolean ofTable) {
        var tree = (TryTree) attempt.tree;
        Program program = recursion.program;
        Predicate<TypeMirror> takesUnchecked = caught -> caught.getKind() == TypeKind.UNION
                || Stream.of(
                                "java.lang.ArithmeticException",
                                "java.lang.IllegalArgumentException",
                                "java.lang.OutOfMemoryError")
                        .anyMatch(thrown -> program.types.isSubtype(
                                program.elements.getTypeElement(thrown).asType(), caught));
        return attempt.children(tree.getCatches()).stream()
                        .anyMatch(clause -> ofTable
                                || takesUnchecked.test(
                                        clause.children.get(0).type().orElseThrow()))
                || (tree.getFinallyBlock() != null
                        && attempt.child(tree.getFinallyBlock()).all().anyMatch(node -> node.is(Tree.Kind.RETURN)));
    }

    private boolean leadsToSearch(Node call) {
        return call.isCall()
                && recursion.program.reach(recursion.program.callees(call).toList(), method -> false).stream()
                        .anyMatch(recursion.marked::contains);
    }

    /** Returns the first write to a scratch array. What such a search reads is not the same at every position. */
    Optional<Node> scratch() {
        var allowed = new AllowedCalls(recursion.program);
        return search.stream()
                .flatMap(node ->
                        node.assigned().or(() -> node.isCall() ? allowed.changedBy(node) : Optional.empty()).stream())
                .filter(changed -> Scratch.is(changed, recursion, allowed))
                .map(Node::root)
                .findFirst();
    }

    /** Threads may share only primitives, arrays, strings and {@code Math}. A collection may lock or reorder itself when it is read. */
    private Optional<String> againstThreads() {
        Optional<String> inInitialiser = recursion
                .type()
                .initialisers(true)
                .flatMap(Node::all)
                .filter(this::leadsToSearch)
                .findFirst()
                .map(call -> "line " + call.line()
                        + " starts the search while the class is loaded, which other threads must wait for");
        return inInitialiser
                .or(() -> scratch().map(array -> "line " + array.line() + " changes the field " + array.name()))
                .or(() -> search.stream()
                        .flatMap(node ->
                                unfitForThreads(node).map(words -> "line " + node.line() + " " + words).stream())
                        .findFirst());
    }

    private Optional<String> unfitForThreads(Node node) {
        var allowed = new AllowedCalls(recursion.program);
        if (node.is(Tree.Kind.SYNCHRONIZED) || (node.is(Tree.Kind.METHOD) && node.has(Modifier.SYNCHRONIZED))) {
            return Optional.of("takes a lock");
        }
        if (recursion.marked.contains(node) && !node.method().getThrownTypes().isEmpty()) {
            return Optional.of("has a throws clause, which a task cannot have");
        }
        if (isStaticOfAnotherClass(node)) {
            return Optional.of("uses " + node.name() + " of another class, which may still be loading");
        }
        boolean hasSource = recursion
                .program
                .declaration(node)
                .filter(method -> !method.has(Modifier.ABSTRACT))
                .isPresent();
        if (node.isCall() && !hasSource && !isPlainComputation(node, allowed)) {
            return Optional.of("calls " + node.name().replace("<init>", "a constructor")
                    + ", and threads may share only primitives, arrays, strings and Math");
        }
        boolean readsObject = node.tree instanceof EnhancedForLoopTree loop
                ? !recursion.program.erased(node.child(loop.getExpression())).endsWith("[]")
                : node.is(Tree.Kind.PLUS, Tree.Kind.PLUS_ASSIGNMENT)
                        && !node.children.stream().allMatch(allowed::isValue);
        return readsObject ? Optional.of("reads an object that may lock or reorder itself") : Optional.empty();
    }

    private boolean isPlainComputation(Node call, AllowedCalls allowed) {
        boolean onArrays = AllowedCalls.isArrayMember(call)
                || (call.name().equals("values") && !AllowedCalls.isOfTheJdk(call))
                || Set.of("java.util.Arrays.copyOf", "java.util.Arrays.fill", "java.lang.System.arraycopy")
                        .contains(call.declaringClassName() + "." + call.name());
        return onArrays
                || (allowed.has(call, AllowedCalls.Effect.COMPUTES)
                        && (!AllowedCalls.isOfTheJdk(call)
                                || call.arguments().stream().allMatch(allowed::isValue)));
    }

    /** Constants and enums are exempt, as a key may be one. */
    private boolean isStaticOfAnotherClass(Node node) {
        if (!(node.isField() || node.isCall())
                || !node.has(Modifier.STATIC)
                || (node.isCall() && AllowedCalls.isOfTheJdk(node))) {
            return false;
        }
        Element member = node.element().orElseThrow();
        Element owner = requireNonNull(member.getEnclosingElement());
        boolean isConstant = member instanceof VariableElement field && field.getConstantValue() != null;
        return !isConstant
                && !recursion.type().refersTo(owner)
                && !(owner.getKind() == ElementKind.ENUM
                        && (member.getKind() == ElementKind.ENUM_CONSTANT
                                || node.name().equals("values")));
    }
}
