package solitairebench.layouts.reading;

import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Finds what is not plainly harmless in some code, and in all that it may run. Harmless are reads, assignments to local
 * variables, the calls in {@code allowed.txt}, and changes to an object that the code owns.
 */
final class Effects {
    /** Something that is not on the list. The words follow a subject, as in "this line changes the field toll". */
    record Offence(Node at, String words) {}

    /** The code, with all that it may run. */
    final Set<Node> judged = new LinkedHashSet<>();

    private final Recursion recursion;
    private final Program program;
    private final AllowedCalls allowed;
    private final Ownership ownership;
    private final Functions functions;
    private final boolean isSearch;

    private Effects(Recursion recursion, Stream<Node> code, boolean isSearch) {
        this.recursion = recursion;
        this.program = recursion.program;
        this.allowed = new AllowedCalls(program);
        this.ownership = new Ownership(recursion, allowed, judged);
        this.functions = new Functions(recursion, judged);
        this.isSearch = isSearch;
        Deque<Node> open = code.collect(Collectors.toCollection(ArrayDeque::new));
        while (!open.isEmpty()) {
            Node next = open.remove();
            if (judged.add(next)) {
                mayRun(next)
                        .filter(more -> !judged.contains(more) || more.equals(next))
                        .flatMap(Node::all)
                        .forEach(open::add);
            }
        }
    }

    static Effects ofSearch(Recursion recursion, Collection<Node> methods) {
        return new Effects(recursion, methods.stream().flatMap(Node::all), true);
    }

    /** Takes single nodes. The methods of the recursion are left out, as they are judged by themselves. */
    static Effects between(Recursion recursion, Stream<Node> nodes) {
        return new Effects(recursion, nodes, false);
    }

    private Stream<Node> mayRun(Node node) {
        Stream<Node> called = program.mayRun(node).filter(method -> isSearch || !recursion.methods.contains(method));
        Stream<Node> implicit = givenToTheJdk(node).flatMap(program::calledByTheJdk);
        Stream<Node> passedIn = isSearch
                ? functionsRunBy(node)
                        .filter(function -> !functions.isKnown(function))
                        .flatMap(functions::candidates)
                : Stream.of();
        return Stream.of(called, implicit, passedIn, functions.sourceOf(node)).flatMap(some -> some);
    }

    /** Returns the objects whose methods Java may call for this node, as it calls toString, equals or iterator. */
    private Stream<Node> givenToTheJdk(Node node) {
        if (node.isCall() && AllowedCalls.isOfTheJdk(node)) {
            return Stream.concat(
                    node.receiver().filter(receiver -> !node.has(Modifier.STATIC)).stream(), node.arguments().stream());
        }
        if (node.is(Tree.Kind.METHOD) && recursion.marked.contains(node)) {
            return node.parameters().stream().filter(parameter -> !recursion.constantParameters.contains(parameter));
        }
        return node.tree instanceof EnhancedForLoopTree loop
                ? Stream.of(node.child(loop.getExpression()))
                : node.is(Tree.Kind.PLUS, Tree.Kind.PLUS_ASSIGNMENT) ? node.children.stream() : Stream.of();
    }

    private Stream<Node> functionsRunBy(Node node) {
        if (node.isCall()
                && node.has(Modifier.ABSTRACT)
                && program.declaration(node).isPresent()) {
            return node.receiver().stream();
        }
        return node.is(Tree.Kind.METHOD) ? Stream.of() : givenToTheJdk(node).filter(functions::isFunction);
    }

    /** Returns at most one for each line. */
    List<Offence> offences() {
        Set<String> lines = new HashSet<>();
        return judged.stream()
                .flatMap(node -> offenceOf(node).stream())
                .filter(offence -> lines.add(offence.at.atLine("")))
                .toList();
    }

    private Optional<Offence> offenceOf(Node node) {
        Optional<String> words = node.assigned()
                .filter(target -> !mayAssign(target, node))
                .or(() -> node.isCall()
                        ? allowed.changedBy(node).filter(object -> !mayFill(object, node))
                        : Optional.empty())
                .filter(changed -> !(isSearch && Scratch.is(changed, recursion, allowed)))
                .map(this::wordsForChange)
                .or(() -> unknownCode(node));
        return words.map(said -> new Offence(node, said));
    }

    private boolean mayAssign(Node target, Node assignment) {
        if (target.is(Tree.Kind.ARRAY_ACCESS)) {
            return ownership.ownsAt(target.children.get(0), assignment);
        }
        return !target.isField() || ownership.ownsHolderAt(target, assignment);
    }

    /** A constructor reference, as in {@code toArray(String[]::new)}, makes the array that is filled. */
    private boolean mayFill(Node object, Node call) {
        return Functions.isConstructor(object) || (!object.equals(call) && ownership.ownsAt(object, call));
    }

    private Optional<String> unknownCode(Node node) {
        if (node.tree instanceof TryTree attempt && !attempt.getResources().isEmpty()) {
            return Optional.of("closes a resource, which may do anything");
        }
        if (node.isCall() && !isAllowed(node)) {
            String owner = node.declaringClassName().replaceFirst(".*\\.", "");
            String name = node.name().equals("<init>") ? "new " + owner : owner + "." + node.name();
            return Optional.of(
                    AllowedCalls.isOfTheJdk(node)
                            ? "calls " + name + ", which is not on the list of harmless methods"
                            : "calls " + name + ", whose source no --recurrence gives");
        }
        return functionsRunBy(node)
                .filter(function ->
                        !functions.isKnown(function) && !(isSearch && functions.isPromisedPure(function, node)))
                .findFirst()
                .map(function -> "runs " + function.text() + ", whose code is not known");
    }

    private boolean isAllowed(Node call) {
        if (program.declaration(call).isPresent()) {
            return !call.has(Modifier.NATIVE)
                    && (!call.has(Modifier.ABSTRACT)
                            || call.receiver().isPresent()
                            || program.callees(call).findAny().isPresent());
        }
        // A memo would drop lines of the search's output, so only its callers may print.
        boolean prints = call.receiver()
                        .filter(stream -> stream.declaringClassName().equals("java.lang.System"))
                        .isPresent()
                && Set.of("print", "printf", "println").contains(call.name());
        return prints
                ? !isSearch
                : Functions.isCallOfAFunction(call)
                        || (allowed.effectOf(call).isPresent() && Functions.makesItsOwnContainers(call));
    }

    private String wordsForChange(Node changed) {
        Node root = changed.root();
        boolean isStored = Stream.concat(
                        Stream.of(root), program.declaration(root).flatMap(Node::initialValue).stream())
                .anyMatch(value -> value.isCall()
                        && program.declaration(value)
                                .filter(recursion.methods::contains)
                                .isPresent());
        String name = root.isField() ? "the field " + root.name() : root.text();
        if (isStored) {
            return "changes " + name + ", a stored result; change a copy";
        }
        if (isSearch && isOwnMemo(root)) {
            return "changes " + name
                    + ", which seems to be a memo of its own; mark a copy of the class without it, and pass the original as --plugin";
        }
        return "changes " + name + (root.isField() ? "" : ", which it has not made with new, or has already handed on");
    }

    /** A memo is a map or an array that outlasts a call, and that the search looks into as well. */
    private boolean isOwnMemo(Node root) {
        String type = program.erased(root);
        return (type.endsWith("Map") || type.endsWith("[]"))
                && program.declaration(root)
                        .filter(variable -> root.isField() || recursion.constantParameters.contains(variable))
                        .filter(variable -> type.endsWith("Map")
                                || program.uses(variable).stream()
                                                .filter(judged::contains)
                                                .count()
                                        > 1)
                        .isPresent();
    }
}
