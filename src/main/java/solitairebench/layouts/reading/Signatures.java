package solitairebench.layouts.reading;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import solitairebench.layouts.description.Call;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Parameter;
import solitairebench.layouts.description.Scope;
import solitairebench.layouts.description.Span;

/** Describes methods and calls by the places in their text where a memo goes in. */
final class Signatures {
    private static final Set<String> CHEAP = Set.of("length", "size", "isEmpty");

    private static final Pattern OPENING = Pattern.compile("(//.*|/\\*(?s:.*?)\\*/|[^(])*+\\(\\s*");

    private Signatures() {}

    static Method of(Node method, Recursion recursion, Sharing sharing) {
        var tree = (MethodTree) method.tree;
        Node result = method.child(tree.getReturnType());
        TypeMirror type = method.method().getReturnType();
        String prefix = Stream.of(
                        Stream.of(Modifier.STATIC, Modifier.SYNCHRONIZED)
                                .filter(method::has)
                                .map(Modifier::toString),
                        Stream.of(listed(method.children(tree.getTypeParameters()), "<", ">")),
                        method.children.get(0).children.stream()
                                .map(Node::text)
                                .filter(annotation -> annotation.matches("@.*(Nullable|SuppressWarnings).*")))
                .flatMap(some -> some)
                .filter(word -> !word.isEmpty())
                .map(word -> word + " ")
                .collect(joining());
        List<Node> parameters = method.parameters();
        List<Node> guards = method.body().children.stream()
                .takeWhile(statement -> isGuard(statement, recursion.program))
                .toList();
        return new Method(
                method.name(),
                prefix,
                new Method.Result(
                        result.text(),
                        type.getKind(),
                        recursion.program.types.isSameType(type, recursion.program.types.erasure(type))),
                parameters.stream()
                        .map(parameter -> ofParameter(parameter, !recursion.handedOn.contains(parameter)))
                        .toList(),
                listed(method.children(tree.getThrows()), " throws ", ""),
                recursion.marked.contains(method),
                sharing.isEntry(method),
                new Span(method.start, method.body().start + 1),
                inParentheses(result),
                guards.isEmpty() ? method.body().start + 1 : guards.get(guards.size() - 1).end,
                guards.stream().map(Signatures::ofGuard).collect(joining("\n")));
    }

    private static String listed(List<Node> nodes, String before, String after) {
        return nodes.isEmpty() ? "" : nodes.stream().map(Node::text).collect(joining(", ", before, after));
    }

    static Parameter ofParameter(Node parameter, boolean isKey) {
        TypeMirror type = parameter.element().orElseThrow().asType();
        List<String> constants = type instanceof DeclaredType declared
                ? declared.asElement().getEnclosedElements().stream()
                        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                        .map(Object::toString)
                        .toList()
                : List.of();
        return new Parameter(
                parameter.name(),
                parameter.text(),
                parameter.child(((VariableTree) parameter.tree).getType()).text(),
                type.getKind(),
                constants,
                isKey);
    }

    /** A test for a base case that costs less than a look-up, and so stays ahead of it. */
    private static boolean isGuard(Node statement, Program program) {
        return statement.tree instanceof IfTree test
                && test.getElseStatement() == null
                && statement.all().anyMatch(node -> node.is(Tree.Kind.RETURN))
                && statement
                        .all()
                        .noneMatch(node -> node.repeats()
                                || node.assigned().isPresent()
                                || node.is(Tree.Kind.INSTANCE_OF, Tree.Kind.NEW_ARRAY)
                                || (node.isCall()
                                        && (program.declaration(node).isPresent()
                                                || !(CHEAP.contains(node.name()) || AllowedCalls.isAccessor(node)))));
    }

    private static String ofGuard(Node guard) {
        Node then = guard.children.get(1);
        return (then.is(Tree.Kind.BLOCK) ? then.children.stream() : Stream.of(then))
                .map(Node::text)
                .collect(joining("\n", "if (" + guard.children.get(0).bare().text() + ") {\n", "\n}"));
    }

    /** Just inside the next parenthesis after a node, past any white space. */
    private static int inParentheses(Node before) {
        Matcher opening = OPENING.matcher(before.file.text());
        return opening.region(before.end, before.file.text().length()).lookingAt() ? opening.end() : before.end;
    }

    static Scope ofScope(Node ranges) {
        List<String> bounds = ranges.all()
                .filter(node -> node.isCall() && node.owner().startsWith(ClassReader.OURS))
                .sorted(Comparator.comparingInt(call -> call.end))
                .flatMap(call -> call.arguments().stream())
                .map(Node::text)
                .toList();
        List<Node> statements = ranges.parent().children;
        return new Scope(ranges.span(), bounds, statements.get(statements.size() - 1).end);
    }

    static Call ofCall(Node call, Recursion recursion) {
        boolean starts = recursion.marked.contains(recursion.callee(call)) && !recursion.calls.contains(call);
        if (call.is(Tree.Kind.MEMBER_REFERENCE)) {
            return new Call(
                    call.span(),
                    call.method().getParameters().size(),
                    call.receiver()
                                    .filter(receiver -> !call.has(Modifier.STATIC))
                                    .map(receiver -> receiver.text() + ".")
                                    .orElse("")
                            + call.name(),
                    call.end,
                    starts);
        }
        Node name = call.child(((MethodInvocationTree) call.tree).getMethodSelect());
        int at = inParentheses(name);
        return new Call(new Span(at, at), call.arguments().size(), "", name.end, starts);
    }
}
