package solitairebench.layouts.reading;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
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

    /** Those, and the code that runs without a call that names it: a class's initialisers, and the lambdas in a field. */
    Stream<Node> mayRun(Node node) {
        if (node.is(Tree.Kind.METHOD) && node.name().equals("<init>")) {
            return node.parent().initialisers(false);
        }
        return !Origins.isField(node)
                ? callees(node)
                : declaration(node).stream()
                        .flatMap(field -> Stream.concat(Stream.of(field), assignments(field)))
                        .flatMap(Node::all)
                        .filter(code -> code.is(Tree.Kind.LAMBDA_EXPRESSION, Tree.Kind.MEMBER_REFERENCE)
                                && mayHold(
                                        node.type().orElseThrow(), code.type().orElseThrow()));
    }

    Stream<Node> overriders(Node method) {
        return methodsByName.getOrDefault(method.name(), List.of()).stream()
                .filter(other -> elements.overrides(other.method(), method.method(), (TypeElement)
                        other.method().getEnclosingElement()));
    }

    /** These nodes with all below them, and all of the methods that they lead to, but for those where it should {@code stop}. */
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

    /** Whether an object of one type may be one of the other, or lead to one. */
    boolean mayHold(TypeMirror whole, TypeMirror part) {
        TypeMirror wanted = types.erasure(part);
        Set<String> seen = new HashSet<>();
        for (Deque<TypeMirror> open = new ArrayDeque<>(List.of(whole)); !open.isEmpty(); ) {
            TypeMirror next = open.remove();
            if (types.isSubtype(types.erasure(next), wanted) || types.isSubtype(wanted, types.erasure(next))) {
                return true;
            }
            partsOf(next).filter(type -> seen.add(type.toString())).forEach(open::add);
        }
        return false;
    }

    /** The types of an array's entries, of type arguments, and of the fields that these files declare. */
    Stream<? extends TypeMirror> partsOf(TypeMirror whole) {
        if (whole instanceof DeclaredType declared) {
            return Stream.concat(
                    declared.getTypeArguments().stream(),
                    elements.getAllMembers((TypeElement) declared.asElement()).stream()
                            .filter(member -> member.getKind().isField() && declarations.containsKey(member))
                            .map(Element::asType));
        }
        return whole instanceof ArrayType array ? Stream.of(array.getComponentType()) : Stream.of();
    }

    String erased(Node node) {
        return node.type()
                .filter(type -> Set.of(TypeKind.DECLARED, TypeKind.ARRAY, TypeKind.TYPEVAR)
                        .contains(type.getKind()))
                .map(type -> types.erasure(type).toString())
                .orElse("");
    }
}
