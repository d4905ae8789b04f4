package solitairebench.layouts.reading;

import com.sun.source.tree.Tree;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import solitairebench.recurrence.Lifetime;

/** The marked methods, the helpers through which they call each other, and the parameters that make up their keys. */
final class Recursion {
    final Program program;
    final Set<Node> marked;

    /** The methods of the class that call a marked one, at whatever remove. */
    final Set<Node> leading;

    /** The methods of the recursion are the leading ones that a marked method calls in turn. */
    final Set<Node> methods;

    final List<Node> calls;

    /** The marked methods' parameters that are no part of a key. */
    final List<Node> constantParameters;

    private final Set<Node> search;

    /** A memo that lasts as long as the object meets calls with any arguments, so for it all of them are the key. */
    Recursion(Program program, Set<Node> marked, Lifetime lifetime) {
        this.program = program;
        this.marked = marked;
        this.leading = new LinkedHashSet<>(marked);
        List<Node> members = marked.iterator().next().parent().children.stream()
                .filter(member -> member.is(Tree.Kind.METHOD) && !member.name().equals("<init>"))
                .toList();
        while (leading.addAll(
                members.stream().filter(member -> !callsIn(member).isEmpty()).toList())) {
            // Each pass finds the callers of those that the last one found.
        }
        this.search = program.reach(marked, method -> false);
        this.methods = leading.stream().filter(search::contains).collect(Collectors.toCollection(LinkedHashSet::new));
        this.calls =
                methods.stream().flatMap(method -> callsIn(method).stream()).toList();
        this.constantParameters = marked.stream()
                .filter(method -> lifetime != Lifetime.OBJECT)
                .filter(method -> program.uses(method).stream().anyMatch(calls::contains))
                .flatMap(method -> method.parameters().stream())
                .filter(parameter -> methods.stream()
                        .allMatch(
                                entry -> new ConstantParameters(program, entry, List.of(), calls).isSteady(parameter)))
                .toList();
    }

    /** The calls of leading methods in some code, but not in the classes that it declares. */
    List<Node> callsIn(Node code) {
        return code.all()
                .filter(node -> node.isCall()
                        && program.declaration(node).filter(leading::contains).isPresent()
                        && node.member().equals(code.member()))
                .toList();
    }

    Node type() {
        return marked.iterator().next().parent();
    }

    static boolean isOnThis(Node call) {
        return call.has(Modifier.STATIC) || call.receiver().isEmpty();
    }

    Node callee(Node call) {
        return program.declaration(call).orElseThrow();
    }

    Stream<String> refusals() {
        return Stream.concat(
                search.stream()
                        .filter(call -> call.isCall()
                                && program.declaration(call)
                                        .filter(leading::contains)
                                        .isPresent()
                                && !calls.contains(call))
                        .map(
                                call -> call.atLine(
                                        "the recursion comes back to " + call.name()
                                                + " through a constructor, a field or another class; keep it within the methods of one")),
                methods.stream().flatMap(this::obstacles));
    }

    /** What keeps a method from taking a memo and passing it on. */
    Stream<String> obstacles(Node method) {
        return Stream.concat(
                program.overriders(method)
                        .map(other -> other.atLine(
                                method.name() + " is overridden here, which the written calls would not see")),
                callsIn(method).stream()
                        .flatMap(call -> !isOnThis(call)
                                ? Stream.of(
                                        call.atLine(
                                                call.name()
                                                        + " is called on another object, which is no part of the key; pass that object as a parameter"))
                                : escapingLambda(call, method).stream()));
    }

    Optional<String> escapingLambda(Node call, Node block) {
        return new Lambdas(program)
                .escapingLambda(call, block)
                .map(lambda -> lambda.atLine("this lambda may call " + call.name()
                        + " later or on another thread, where it cannot share a memo"));
    }
}
