package solitairebench.layouts.reading;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import solitairebench.layouts.description.Code;

/** Describes a method that only declares, tests and returns, and that calls itself directly. */
record PlainBody(Program program, Node method) {
    private static final Set<Tree.Kind> STATEMENTS = Set.of(
            Tree.Kind.BLOCK,
            Tree.Kind.IF,
            Tree.Kind.RETURN,
            Tree.Kind.VARIABLE,
            Tree.Kind.EXPRESSION_STATEMENT,
            Tree.Kind.THROW);

    Optional<Code> code() {
        List<Node> all = method.body()
                .all()
                .filter(node -> node.upwards().noneMatch(above -> above.is(Tree.Kind.THROW)))
                .toList();
        // Its blocks are flattened, so no name may stand for two things.
        boolean unambiguous = all.stream()
                .filter(node -> node.is(Tree.Kind.IDENTIFIER, Tree.Kind.VARIABLE))
                .flatMap(node -> node.element().stream())
                .filter(VariableElement.class::isInstance)
                .distinct()
                .collect(Collectors.groupingBy(
                        variable -> variable.getSimpleName().toString()))
                .values()
                .stream()
                .allMatch(same -> same.size() == 1);
        return unambiguous
                        && all.stream().allMatch(this::isPlain)
                        && method.method().getReturnType().getKind().isPrimitive()
                ? Optional.of(of(method.body()))
                : Optional.empty();
    }

    private boolean isPlain(Node node) {
        if (node.assigned().isPresent()) {
            return node.parent().is(Tree.Kind.EXPRESSION_STATEMENT)
                    && node.assigned()
                            .flatMap(program::declaration)
                            .filter(method.body()::holds)
                            .isPresent();
        }
        if (node.tree instanceof VariableTree variable) {
            return variable.getInitializer() != null;
        }
        if (node.is(Tree.Kind.EXPRESSION_STATEMENT)) {
            return node.children.get(0).assigned().isPresent();
        }
        return node.tree instanceof StatementTree
                ? STATEMENTS.contains(node.tree.getKind())
                : !node.repeats()
                        && !node.is(
                                Tree.Kind.NEW_CLASS,
                                Tree.Kind.NEW_ARRAY,
                                Tree.Kind.SWITCH_EXPRESSION,
                                Tree.Kind.INSTANCE_OF)
                        && !(node.is(Tree.Kind.STRING_LITERAL) && node.text().length() != node.end - node.start);
    }

    private Code of(Node node) {
        String type = node.type()
                .filter(mirror -> mirror.getKind().isPrimitive())
                .map(mirror -> mirror.getKind().name().toLowerCase(Locale.ROOT))
                .orElse("var");
        if (node.tree instanceof VariableTree variable) {
            // javac gives the type of a var no place in the text.
            Node declared = node.child(variable.getType());
            String head = (node.has(Modifier.FINAL) ? "final " : "")
                    + (declared.end < 0 || declared.is(Tree.Kind.ARRAY_TYPE)
                            ? declared.tree.toString()
                            : declared.text());
            return new Code(
                    Tree.Kind.VARIABLE,
                    roleOf(node),
                    node.name(),
                    type,
                    List.of(head + " " + node.name() + " = ", ";"),
                    List.of(of(node.child(variable.getInitializer()))));
        }
        List<Node> parts = node.is(Tree.Kind.THROW, Tree.Kind.PRIMITIVE_TYPE)
                ? List.of()
                : node.isCall()
                        ? Stream.concat(
                                        node.receiver().filter(receiver -> !node.refersTo(method.method())).stream(),
                                        node.arguments().stream())
                                .toList()
                        : node.children;
        List<String> pieces = new ArrayList<>();
        int done = node.start;
        for (Node part : parts) {
            // Variables that are declared together overlap.
            pieces.add(between(node, Math.min(done, part.start), part.start));
            done = part.end;
        }
        pieces.add(node.tree instanceof LiteralTree ? node.text() : between(node, done, node.end));
        return new Code(
                node.tree.getKind(),
                roleOf(node),
                node.name(),
                type,
                pieces,
                parts.stream().map(this::of).toList());
    }

    private static String between(Node node, int start, int end) {
        return node.file
                .text()
                .substring(start, end)
                .replaceAll("//.*|/\\*(?s:.*?)\\*/", " ")
                .replaceAll("\\s+", " ");
    }

    private Code.Role roleOf(Node node) {
        if (node.isCall()
                && node.owner().equals("java.lang.Math")
                && node.name().matches("min|max")) {
            return Code.Role.EXTREME;
        }
        if (node.isCall()) {
            return node.refersTo(method.method())
                    ? Code.Role.CALL
                    : isBrief(node, new HashSet<>()) ? Code.Role.FETCH : Code.Role.IN_PLACE;
        }
        if (node.is(Tree.Kind.IDENTIFIER, Tree.Kind.VARIABLE)
                && program.declaration(node)
                        .filter(variable -> variable.is(Tree.Kind.VARIABLE) && method.holds(variable))
                        .isPresent()) {
            return program.assignments(node).findAny().isEmpty() ? Code.Role.VARIABLE : Code.Role.IN_PLACE;
        }
        return node.is(Tree.Kind.ARRAY_ACCESS, Tree.Kind.DIVIDE, Tree.Kind.REMAINDER)
                ? Code.Role.FETCH
                : Code.Role.OTHER;
    }

    /** Only what surely ends may be worked out ahead of the tests that guard it. */
    private boolean isBrief(Node call, Set<Node> open) {
        return program.callees(call)
                .allMatch(callee -> open.add(callee)
                        && callee.all()
                                .noneMatch(node ->
                                        node.repeats() || (node.isCall() && !isBrief(node, new HashSet<>(open)))));
    }
}
