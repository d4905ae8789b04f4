package solitairebench.layouts.reading;

import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Where the object that an expression gives may come from, within some stretch of code. */
final class Origins {
    enum Kind {
        /** That code made it. */
        MADE,
        /** A marked method gave it, so the memo holds it. */
        STORED,
        /** It was there before, in a field or as an argument. */
        GIVEN,
        UNKNOWN
    }

    /** The {@code node} is the expression that makes it, the call that gives it or the name that it is read from. */
    record Origin(Kind kind, Node node) {}

    private final Program program;
    private final Set<Node> code;
    private final Set<Node> marked;

    Origins(Program program, Set<Node> code, Set<Node> marked) {
        this.program = program;
        this.code = code;
        this.marked = marked;
    }

    List<Origin> of(Node expression) {
        return of(expression, new HashSet<>());
    }

    /** The same, but a method reference stands for what its method gives. */
    List<Origin> ofResult(Node expression) {
        return expression.is(Tree.Kind.MEMBER_REFERENCE) ? ofCall(expression, new HashSet<>()) : of(expression);
    }

    /** Of the object whose field this names, or whose method it calls. */
    List<Origin> ofReceiver(Node use) {
        return ofReceiver(use, new HashSet<>());
    }

    private List<Origin> of(Node expression, Set<Node> seen) {
        Node node = expression.bare();
        if (!seen.add(node) || node.tree instanceof LiteralTree) {
            return List.of();
        }
        return switch (node.tree.getKind()) {
            case NEW_CLASS, NEW_ARRAY -> one(Kind.MADE, node);
            case TYPE_CAST, ASSIGNMENT -> of(node.children.get(1), seen);
            case CONDITIONAL_EXPRESSION -> any(node.children.stream().skip(1), seen);
            case ARRAY_ACCESS -> partOf(of(node.children.get(0), seen));
            case METHOD_INVOCATION -> ofCall(node, seen);
            case IDENTIFIER, MEMBER_SELECT ->
                node.name().equals("this")
                        ? ofReceiver(node, seen)
                        : isField(node)
                                ? partOf(ofReceiver(node, seen))
                                : program.declaration(node)
                                        .filter(variable -> variable.is(Tree.Kind.VARIABLE))
                                        .map(variable -> ofVariable(variable, seen))
                                        .orElse(one(Kind.UNKNOWN, node));
            default -> one(Kind.UNKNOWN, node);
        };
    }

    static boolean isField(Node node) {
        return node.isName()
                && node.element().stream().anyMatch(element -> element.getKind().isField());
    }

    private List<Origin> ofCall(Node call, Set<Node> seen) {
        List<Node> callees = program.callees(call).toList();
        if (callees.stream().anyMatch(marked::contains)) {
            return one(Kind.STORED, call);
        }
        if (!callees.isEmpty()) {
            return any(
                    callees.stream()
                            .flatMap(Node::all)
                            .filter(node -> node.is(Tree.Kind.RETURN))
                            .flatMap(node -> node.children.stream()),
                    seen);
        }
        if (Library.makes(call)) {
            return one(Kind.MADE, call);
        }
        return call.has(Modifier.STATIC)
                ? Stream.concat(
                                one(Kind.UNKNOWN, call).stream(),
                                partOf(any(
                                                call.arguments().stream()
                                                        .filter(given -> !program.erased(given)
                                                                .isEmpty()),
                                                seen))
                                        .stream())
                        .toList()
                : partOf(ofReceiver(call, seen));
    }

    private List<Origin> ofVariable(Node variable, Set<Node> seen) {
        Node above = variable.parent();
        List<Origin> origins = new ArrayList<>(any(program.assignments(variable), seen));
        if (((VariableTree) variable.tree).getInitializer() != null) {
            origins.addAll(of(variable.child(((VariableTree) variable.tree).getInitializer()), seen));
        } else if (above.tree instanceof EnhancedForLoopTree loop
                && !above.child(loop.getStatement()).holds(variable)) {
            origins.addAll(partOf(of(above.child(loop.getExpression()), seen)));
        } else if (above.is(Tree.Kind.METHOD)) {
            int place = above.parameters().indexOf(variable);
            origins.addAll(fromCallers(
                    above,
                    variable,
                    call -> call.arguments().size() > place
                            ? of(call.arguments().get(place), seen)
                            : one(Kind.UNKNOWN, call)));
        } else if (!above.is(Tree.Kind.BLOCK)) {
            origins.addAll(one(Kind.UNKNOWN, variable));
        }
        return origins;
    }

    private List<Origin> ofReceiver(Node use, Set<Node> seen) {
        if (use.has(Modifier.STATIC)) {
            return one(Kind.GIVEN, use);
        }
        if (use.receiver().isPresent() && !use.name().equals("this")) {
            return of(use.receiver().get(), seen);
        }
        Node member = use.member();
        if (member.name().equals("<init>") || !member.is(Tree.Kind.METHOD)) {
            // A lambda may run when the object is no longer new, and a local class has the outer object in sight.
            boolean isNew = use.upTo(member).noneMatch(node -> node.is(Tree.Kind.LAMBDA_EXPRESSION))
                    && (use.name().equals("this") || program.isMemberOf(member.parent(), use));
            return isNew ? one(Kind.MADE, member) : one(Kind.GIVEN, use);
        }
        return fromCallers(
                member,
                use,
                call -> call.is(Tree.Kind.MEMBER_REFERENCE)
                        ? one(Kind.UNKNOWN, call)
                        : seen.add(call.children.get(0)) ? ofReceiver(call, seen) : List.of());
    }

    private List<Origin> fromCallers(Node method, Node use, Function<Node, List<Origin>> passed) {
        List<Node> calls = program.uses(method).stream().filter(code::contains).toList();
        return marked.contains(method) || calls.isEmpty()
                ? one(Kind.GIVEN, use)
                : calls.stream().flatMap(call -> passed.apply(call).stream()).toList();
    }

    /** What a new object holds need not be new. */
    private static List<Origin> partOf(List<Origin> whole) {
        return whole.stream()
                .map(origin -> origin.kind == Kind.MADE ? new Origin(Kind.UNKNOWN, origin.node) : origin)
                .toList();
    }

    private List<Origin> any(Stream<Node> expressions, Set<Node> seen) {
        return expressions.flatMap(one -> of(one, seen).stream()).toList();
    }

    private static List<Origin> one(Kind kind, Node node) {
        return List.of(new Origin(kind, node));
    }
}
