package solitairebench.layouts.reading;

import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

/** Whether a lambda is done with, on its own thread, before the statements around it are. Only then may it hold their memo. */
record Lambdas(Program program) {
    private static final Pattern LAZY =
            Pattern.compile("java\\.util\\.(stream\\..*|function\\..*|Comparator|Spliterator.*)");

    /** The first lambda around a call, within a block, that may run later or elsewhere. */
    Optional<Node> escapingLambda(Node call, Node block) {
        return call.upTo(block)
                .filter(node -> node.is(Tree.Kind.LAMBDA_EXPRESSION, Tree.Kind.MEMBER_REFERENCE)
                        && !stays(node, new HashSet<>()))
                .findFirst();
    }

    /** The {@code holder} is a lambda, or a stream or a comparator that holds one. */
    private boolean stays(Node holder, Set<Node> seen) {
        Node above = holder.parent();
        if (!seen.add(holder)) {
            return true;
        }
        if (above.is(
                Tree.Kind.PARENTHESIZED,
                Tree.Kind.CONDITIONAL_EXPRESSION,
                Tree.Kind.TYPE_CAST,
                Tree.Kind.LAMBDA_EXPRESSION)) {
            return stays(above, seen);
        }
        if (above.is(Tree.Kind.VARIABLE)) {
            return above.parent().is(Tree.Kind.BLOCK) && usesStay(above, seen);
        }
        if (above.is(Tree.Kind.MEMBER_SELECT) && above.parent().is(Tree.Kind.METHOD_INVOCATION)) {
            return !above.name().matches("parallel|\\w*[iI]terator")
                    && (!isLazy(above.parent()) || stays(above.parent(), seen));
        }
        if (!above.is(Tree.Kind.METHOD_INVOCATION)) {
            return false;
        }
        int place = above.arguments().indexOf(holder);
        List<? extends VariableElement> formal = above.method().getParameters();
        if (place >= formal.size() || formal.get(place).asType().getKind() != TypeKind.DECLARED) {
            return false;
        }
        if (program.callees(above).findAny().isPresent()) {
            return program.callees(above)
                    .allMatch(method -> usesStay(method.parameters().get(place), seen));
        }
        return above.declaringClassName().matches("java\\.(util\\.(stream\\.|function\\.)?[A-Z]\\w*|lang\\.Iterable)")
                && !above.name().startsWith("parallel")
                && isSequential(above)
                && (!isLazy(above) || stays(above, seen));
    }

    private boolean usesStay(Node variable, Set<Node> seen) {
        return program.uses(variable).stream()
                .allMatch(use -> use.member().equals(variable.member())
                        && stays(use, seen)
                        && use.upwards()
                                .takeWhile(node -> !node.holds(variable))
                                .allMatch(node -> !node.is(Tree.Kind.LAMBDA_EXPRESSION) || stays(node, seen)));
    }

    /** A stream that comes from elsewhere may be a parallel one. */
    private boolean isSequential(Node call) {
        if (!call.is(Tree.Kind.METHOD_INVOCATION)
                || !AllowedCalls.isOfTheJdk(call)
                || call.name().startsWith("parallel")
                || call.declaringClassName().endsWith("StreamSupport")) {
            return false;
        }
        return (call.has(Modifier.STATIC) ? call.arguments().stream() : call.receiver().stream())
                .filter(source -> program.erased(source).endsWith("Stream"))
                .allMatch(this::isSequential);
    }

    private boolean isLazy(Node call) {
        return LAZY.matcher(program.erased(call)).matches();
    }

    /** Whether a node declares a variable that may hold a lambda. */
    static boolean isLazyVariable(Node node) {
        return node.is(Tree.Kind.VARIABLE)
                && node.element().orElseThrow().asType() instanceof DeclaredType type
                && (LAZY.matcher(type.asElement().toString()).matches()
                        || (type.asElement().getKind() == ElementKind.INTERFACE
                                && !type.toString().matches("java\\.util\\.(List|Set|Map)<.*")));
    }
}
