package solitairebench.layouts.reading;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** Turns the user's statements and expressions into the tree that layouts are written from. */
record SyntaxReader(Recursion recursion) {
    /** Finds the operator between two operands, past any comments. */
    private static final Pattern OPERATOR =
            Pattern.compile("(?:\\s|//.*|/\\*(?s:.*?)\\*/)*+(>>>=?|<<=?|>>=?|&&|\\|\\||[-+*/%&|^<>!=]=?)");

    List<Stmt> statements(Node statement) {
        List<Node> parts = statement.children;
        return switch (statement.tree.getKind()) {
            case BLOCK ->
                parts.stream().flatMap(part -> statements(part).stream()).toList();
            case EMPTY_STATEMENT -> List.of();
            case VARIABLE ->
                List.of(new Stmt.Declare(
                        statement.element().orElseThrow().asType().toString(),
                        statement.name(),
                        statement.initialValue().map(this::expression)));
            case EXPRESSION_STATEMENT -> List.of(Stmt.of(expression(parts.get(0))));
            case RETURN -> List.of(new Stmt.Return(expression(parts.get(0))));
            case IF ->
                List.of(new Stmt.If(
                        expression(parts.get(0)),
                        statements(parts.get(1)),
                        parts.size() > 2 ? statements(parts.get(2)) : List.of()));
            default -> List.of(new Stmt.Other(callsIn(statement), statement.is(Tree.Kind.THROW)));
        };
    }

    Expr expression(Node written) {
        Node node = written.bare();
        if (node.tree instanceof LiteralTree) {
            return of(Expr.Form.LITERAL, node.source(), node, List.of());
        }
        if (node.tree instanceof BinaryTree
                || node.tree instanceof CompoundAssignmentTree
                || node.is(Tree.Kind.ASSIGNMENT)) {
            Matcher operator = OPERATOR.matcher(node.file.text()).region(node.children.get(0).end, node.end);
            return operator.lookingAt()
                    ? of(
                            node.tree instanceof BinaryTree ? Expr.Form.BINARY : Expr.Form.ASSIGNMENT,
                            operator.group(1),
                            node,
                            node.children)
                    : asText(node);
        }
        return switch (node.tree.getKind()) {
            case IDENTIFIER, MEMBER_SELECT -> name(node);
            case ARRAY_ACCESS -> of(Expr.Form.INDEX, "", node, node.children);
            case CONDITIONAL_EXPRESSION -> of(Expr.Form.CONDITIONAL, "", node, node.children);
            case TYPE_CAST -> of(Expr.Form.CAST, node.children.get(0).source(), node, node.children.subList(1, 2));
            case UNARY_MINUS, UNARY_PLUS, LOGICAL_COMPLEMENT, BITWISE_COMPLEMENT ->
                of(Expr.Form.PREFIX, node.source().substring(0, 1), node, node.children);
            case PREFIX_INCREMENT, PREFIX_DECREMENT ->
                of(Expr.Form.PREFIX, node.is(Tree.Kind.PREFIX_INCREMENT) ? "++" : "--", node, node.children);
            case POSTFIX_INCREMENT, POSTFIX_DECREMENT ->
                of(Expr.Form.POSTFIX, node.is(Tree.Kind.POSTFIX_INCREMENT) ? "++" : "--", node, node.children);
            case METHOD_INVOCATION ->
                ((MethodInvocationTree) node.tree).getTypeArguments().isEmpty()
                        ? of(formOfCall(node), "", node, node.children)
                        : asText(node);
            default -> asText(node);
        };
    }

    private Expr name(Node node) {
        Element element = node.element().orElse(null);
        if (element instanceof ExecutableElement) {
            return of(Expr.Form.METHOD, node.name(), node, node.children);
        }
        boolean isConstant = element instanceof VariableElement variable
                && (variable.getConstantValue() != null || variable.getKind() == ElementKind.ENUM_CONSTANT);
        if (node.isField() && !node.name().equals("class") && !(isConstant && node.has(Modifier.STATIC))) {
            return of(Expr.Form.FIELD, node.name(), node, node.children);
        }
        boolean isLocal = element instanceof VariableElement && !node.isField() && !node.isThis();
        return of(isLocal ? Expr.Form.VARIABLE : Expr.Form.NAME, node.source(), node, List.of());
    }

    /** A pure call is on the list of harmless ones, and makes no object: it gives a primitive or a record's component. */
    private Expr.Form formOfCall(Node call) {
        Program program = recursion.program;
        if (program.declaration(call).isPresent()) {
            return recursion.marked.contains(recursion.callee(call)) ? Expr.Form.RECURSIVE_CALL : Expr.Form.CALL;
        }
        boolean computes = new AllowedCalls(program).has(call, AllowedCalls.Effect.COMPUTES)
                && call.method().getReturnType().getKind().isPrimitive();
        return computes || AllowedCalls.isAccessor(call) ? Expr.Form.PURE_CALL : Expr.Form.CALL;
    }

    private Expr of(Expr.Form form, String text, Node node, List<Node> parts) {
        return new Expr(form, text, parts.stream().map(this::expression).toList(), typeOf(node));
    }

    private Expr asText(Node node) {
        return new Expr(Expr.Form.TEXT, node.source(), callsIn(node), typeOf(node));
    }

    private static String typeOf(Node node) {
        return node.type()
                .map(type ->
                        type.getKind().isPrimitive() ? type.getKind().name().toLowerCase(Locale.ROOT) : type.toString())
                .orElse("");
    }

    private List<Expr> callsIn(Node code) {
        return recursion.callsIn(code).stream()
                .map(call -> new Expr(Expr.Form.RECURSIVE_CALL, "", List.of(Expr.name(call.name())), ""))
                .toList();
    }
}
