package solitairebench.layouts.reading;

import com.sun.source.tree.Tree;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/**
 * What a changed object may be where {@link Origins} has lost its trail, as in a lambda or in a new collection: anything
 * of its type that the search has let out of sight.
 */
record Aliases(Program program, Origins origins, Set<Node> search) {
    /** The first expression that lets out a field, an argument or a stored result which the write may change. */
    Optional<Node> of(Write write) {
        return write.changedType()
                .filter(changed -> write.mayBe(Origins.Kind.UNKNOWN))
                .flatMap(changed -> search.stream()
                        .filter(node -> origins.ofResult(node).stream()
                                .map(Origins.Origin::kind)
                                .anyMatch(Set.of(Origins.Kind.GIVEN, Origins.Kind.STORED)::contains))
                        .filter(node -> letOut(node).anyMatch(type -> program.mayHold(type, changed)))
                        .findFirst());
    }

    /** The types of what goes out of sight with this expression. */
    private Stream<? extends TypeMirror> letOut(Node node) {
        Node above = node.parent();
        if (node.is(Tree.Kind.MEMBER_REFERENCE)) {
            return Stream.of(node.method().getReturnType());
        }
        if (above.is(Tree.Kind.MEMBER_SELECT)) {
            return !Origins.isField(above) && showsParts(above.parent())
                    ? node.type().stream().flatMap(program::partsOf)
                    : Stream.of();
        }
        boolean staysInSight = above.is(
                        Tree.Kind.ARRAY_ACCESS,
                        Tree.Kind.ENHANCED_FOR_LOOP,
                        Tree.Kind.VARIABLE,
                        Tree.Kind.EQUAL_TO,
                        Tree.Kind.NOT_EQUAL_TO)
                || (above.is(Tree.Kind.METHOD_INVOCATION) && followsArguments(above))
                || (above.is(Tree.Kind.RETURN)
                        && above.upTo(above.member()).noneMatch(outer -> outer.is(Tree.Kind.LAMBDA_EXPRESSION)));
        return staysInSight ? Stream.of() : node.type().stream();
    }

    /** A method may put its object's parts into a shallow copy, or give them to an argument such as a lambda. */
    private boolean showsParts(Node call) {
        return Library.makes(call)
                || call.arguments().stream()
                        .anyMatch(given -> !program.erased(given).isEmpty());
    }

    /** {@link Origins} follows them into a method of these files, and into the result of one such as {@code List.of}. */
    private boolean followsArguments(Node call) {
        return program.callees(call).findAny().isPresent()
                ? !call.method().isVarArgs()
                : call.has(Modifier.STATIC)
                        && Library.onlyReads(call)
                        && Library.changedBy(call).isEmpty()
                        && !Library.makes(call);
    }
}
