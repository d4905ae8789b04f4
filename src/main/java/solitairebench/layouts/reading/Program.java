package solitairebench.layouts.reading;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The user's files, with what is declared in them and where it is used. */
final class Program {
    final List<Node> nodes;
    final Types types;
    final Elements elements;
    private final Map<String, List<Node>> methodsByName;
    private final Map<Element, Node> declarations = new HashMap<>();
    private final Map<Element, List<Node>> uses = new HashMap<>();

    Program(JavacTask task, List<Node> units) {
        this.types = task.getTypes();
        this.elements = task.getElements();
        this.nodes = units.stream().flatMap(Node::all).toList();
        this.methodsByName =
                nodes.stream().filter(node -> node.is(Tree.Kind.METHOD)).collect(Collectors.groupingBy(Node::name));
        for (Node node : nodes) {
            if (node.is(Tree.Kind.METHOD, Tree.Kind.VARIABLE)) {
                node.element().ifPresent(element -> declarations.put(element, node));
            } else if (node.isCall() || (node.isName() && node.element().orElse(null) instanceof VariableElement)) {
                node.element()
                        .ifPresent(element -> uses.computeIfAbsent(element, unseen -> new ArrayList<>())
                                .add(node));
            }
        }
    }

    Optional<Node> declaration(Node use) {
        return use.element().map(declarations::get);
    }

    /** The calls of a method, or the mentions of a variable. */
    List<Node> uses(Node declared) {
        return declared.element().map(uses::get).orElse(List.of());
    }

    /** The assignments to a variable, after its declaration. */
    Stream<Node> assignments(Node variable) {
        return uses(variable).stream()
                .flatMap(use -> use.upwards()
                        .filter(above -> above.assigned().filter(use::equals).isPresent()));
    }

    /** The methods in these files that a call may run. */
    Stream<Node> callees(Node call) {
        return !call.isCall()
                ? Stream.of()
                : Stream.concat(declaration(call).stream(), overriders(call))
                        .filter(method -> ((MethodTree) method.tree).getBody() != null);
    }

    /** Returns the methods that a call may run or, for a constructor, the initialisers of its class. */
    Stream<Node> mayRun(Node node) {
        return node.is(Tree.Kind.METHOD) && node.name().equals("<init>")
                ? node.parent().initialisers(false)
                : callees(node);
    }

    /** Returns the user's methods that override one of the JDK, in any class that this value may be of or hold. */
    Stream<Node> calledByTheJdk(Node value) {
        List<TypeMirror> held = value.type().stream()
                .flatMap(Program::withParts)
                .filter(type -> !type.toString().startsWith("java."))
                .toList();
        return held.isEmpty()
                ? Stream.of()
                : methodsByName.values().stream()
                        .flatMap(List::stream)
                        .filter(method -> held.stream()
                                .anyMatch(type -> types.isSubtype(
                                        types.erasure(
                                                requireNonNull(method.method().getEnclosingElement())
                                                        .asType()),
                                        types.erasure(type))))
                        .filter(this::overridesTheJdk);
    }

    private static Stream<TypeMirror> withParts(TypeMirror whole) {
        if (whole instanceof DeclaredType declared && whole.getKind() == TypeKind.DECLARED) {
            return Stream.concat(
                    Stream.of(whole), declared.getTypeArguments().stream().flatMap(Program::withParts));
        }
        return whole instanceof ArrayType array ? withParts(array.getComponentType()) : Stream.of();
    }

    private boolean overridesTheJdk(Node method) {
        var owner = (TypeElement) requireNonNull(method.method().getEnclosingElement());
        return supertypes(owner)
                .filter(type -> type.toString().startsWith("java."))
                .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
                .anyMatch(other -> elements.overrides(method.method(), other, owner));
    }

    /** Returns a type and all that it extends or implements. */
    Stream<TypeElement> supertypes(TypeElement type) {
        return Stream.concat(
                Stream.of(type),
                types.directSupertypes(type.asType()).stream()
                        .flatMap(above -> supertypes((TypeElement) types.asElement(above))));
    }

    Stream<Node> overriders(Node method) {
        return methodsByName.getOrDefault(method.name(), List.of()).stream()
                .filter(other -> elements.overrides(other.method(), method.method(), (TypeElement)
                        other.method().getEnclosingElement()));
    }

    /** Returns the roots, all below them and all of the methods that they lead to, leaving out the methods where it should {@code stop}. */
    Set<Node> reach(Collection<Node> roots, Predicate<Node> stop) {
        Set<Node> reached = new LinkedHashSet<>();
        Deque<Node> open = new ArrayDeque<>(roots);
        while (!open.isEmpty()) {
            open.remove()
                    .all()
                    .filter(reached::add)
                    .flatMap(this::mayRun)
                    .filter(stop.negate())
                    .forEach(open::add);
        }
        return reached;
    }

    /** Whether a class declares or inherits what this names. */
    boolean isMemberOf(Node type, Node use) {
        return elements.getAllMembers((TypeElement) type.element().orElseThrow()).stream()
                .anyMatch(use::refersTo);
    }

    String erased(Node node) {
        return node.type()
                .filter(type -> Set.of(TypeKind.DECLARED, TypeKind.ARRAY, TypeKind.TYPEVAR, TypeKind.INTERSECTION)
                        .contains(type.getKind()))
                .map(type -> types.erasure(type).toString())
                .orElse("");
    }
}
