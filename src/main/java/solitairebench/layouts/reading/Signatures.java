package solitairebench.layouts.reading;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import solitairebench.layouts.description.Call;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Parameter;
import solitairebench.layouts.description.Scope;
import solitairebench.layouts.description.Span;
import solitairebench.layouts.syntax.Expr;

/** Describes methods and calls by the places in their text where a memo goes in. */
final class Signatures {
    private static final Pattern OPENING = Pattern.compile("(//.*|/\\*(?s:.*?)\\*/|[^(])*+\\(\\s*");

    private static final Pattern BRACE = Pattern.compile("(//.*|/\\*(?s:.*?)\\*/|[^{])*+\\{");

    private Signatures() {}

    /** Returns the place just inside the opening brace of a class. */
    static int bodyStart(Node type) {
        List<Node> members = type.children(((ClassTree) type.tree).getMembers());
        int headEnd = type.children.stream()
                .filter(part -> !members.contains(part))
                .mapToInt(part -> part.end)
                .reduce(type.start, Math::max);
        Matcher brace = BRACE.matcher(type.file.text()).region(headEnd, type.end);
        return brace.lookingAt() ? brace.end() : headEnd;
    }

    static Method of(Node method, Recursion recursion, Sharing sharing) {
        var tree = (MethodTree) method.tree;
        Node result = method.child(tree.getReturnType());
        TypeMirror type = method.method().getReturnType();
        String prefix = Stream.of(
                        Stream.of(Modifier.STATIC, Modifier.SYNCHRONIZED, Modifier.STRICTFP)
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
        return new Method(
                method.name(),
                prefix,
                new Method.ResultType(
                        result.text(),
                        type.getKind(),
                        recursion.program.types.isSameType(type, recursion.program.types.erasure(type)),
                        isGeneric(type)),
                parameters.stream()
                        .map(parameter -> ofParameter(parameter, !recursion.constantParameters.contains(parameter)))
                        .toList(),
                listed(method.children(tree.getThrows()), " throws ", ""),
                recursion.marked.contains(method),
                sharing.isEntry(method),
                new Span(method.start, method.body().start + 1),
                (int) method.body().line(),
                inParentheses(result));
    }

    private static boolean isGeneric(TypeMirror type) {
        if (type instanceof WildcardType wildcard) {
            return Stream.of(wildcard.getExtendsBound(), wildcard.getSuperBound())
                    .anyMatch(bound -> bound != null && isGeneric(bound));
        }
        if (type instanceof DeclaredType declared) {
            return declared.getTypeArguments().stream().anyMatch(Signatures::isGeneric)
                    || isGeneric(declared.getEnclosingType());
        }
        return type instanceof ArrayType array
                ? isGeneric(array.getComponentType())
                : type.getKind() == TypeKind.TYPEVAR;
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
                type.getKind() == TypeKind.ARRAY
                        ? type.toString().replace("...", "[]")
                        : parameter
                                .child(((VariableTree) parameter.tree).getType())
                                .text(),
                type.getKind(),
                constants,
                isKey,
                isGeneric(type));
    }

    /** Just inside the next parenthesis after a node, past any white space. */
    private static int inParentheses(Node before) {
        Matcher opening = OPENING.matcher(before.file.text());
        return opening.region(before.end, before.file.text().length()).lookingAt() ? opening.end() : before.end;
    }

    static Scope ofScope(Node ranges, Recursion recursion) {
        List<Expr> bounds = ranges.all()
                .filter(node -> node.isCall() && node.declaringClassName().startsWith(ClassReader.OURS))
                .sorted(Comparator.comparingInt(call -> call.end))
                .flatMap(call -> call.arguments().stream())
                .map(new SyntaxReader(recursion)::expression)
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
