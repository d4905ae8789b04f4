package solitairebench.layouts.reading;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A place where code changes an object, or where it may for all that can be seen.
 *
 * @param target the field that is assigned, or the array or object that is changed; null for a call of unknown code
 * @param origins those of the object that is changed
 */
record Write(Node at, @Nullable Node target, List<Origins.Origin> origins) {
    /** Assignments to local variables are none. */
    static List<Write> allIn(Set<Node> code, Program program, Origins origins) {
        List<Write> writes = new ArrayList<>();
        for (Node node : code) {
            Node assigned = node.assigned().orElse(null);
            if (assigned != null && Origins.isField(assigned)) {
                writes.add(new Write(node, assigned, origins.ofReceiver(assigned)));
            } else if (assigned != null && assigned.is(Tree.Kind.ARRAY_ACCESS)) {
                writes.add(new Write(node, assigned.children.get(0), origins.of(assigned.children.get(0))));
            } else if (node.isCall() && program.callees(node).findAny().isEmpty() && !stepsOwnIterator(node, program)) {
                Library.changedBy(node)
                        .ifPresentOrElse(changed -> writes.add(new Write(node, changed, origins.of(changed))), () -> {
                            if (!Library.onlyReads(node)
                                    && !node.owner().startsWith(ClassReader.OURS)
                                    && !callsOwnLambda(node, program)) {
                                writes.add(
                                        new Write(node, null, List.of(new Origins.Origin(Origins.Kind.UNKNOWN, node))));
                            }
                        });
            }
        }
        return writes;
    }

    /** Its body is a part of the code. */
    private static boolean callsOwnLambda(Node call, Program program) {
        return sourceOfReceiver(call, program).anyMatch(Node::repeats);
    }

    /** That changes only the iterator, which nobody else has. */
    private static boolean stepsOwnIterator(Node call, Program program) {
        return call.name().matches("next\\w*|previous")
                && sourceOfReceiver(call, program)
                        .anyMatch(source -> source.isCall()
                                && Library.isOfTheJdk(source)
                                && source.name().matches("\\w*[iI]terator"));
    }

    /** The call before the dot, or the parts of the declaration of a local variable that is never assigned again. */
    private static Stream<Node> sourceOfReceiver(Node call, Program program) {
        return call.receiver().filter(before -> !Origins.isField(before)).stream()
                .flatMap(before -> before.isCall()
                        ? Stream.of(before)
                        : program.declaration(before).stream()
                                .filter(variable ->
                                        program.assignments(variable).findAny().isEmpty())
                                .flatMap(variable -> variable.children.stream()));
    }

    boolean isOfAField() {
        return target != null && at.assigned().filter(target::equals).isPresent();
    }

    /** That of the object which is changed. */
    Optional<TypeMirror> changedType() {
        return Optional.ofNullable(target)
                .flatMap(changed -> isOfAField()
                        ? changed.element().map(Element::getEnclosingElement).map(Element::asType)
                        : changed.type());
    }

    boolean mayBe(Origins.Kind kind) {
        return origins.stream().anyMatch(origin -> origin.kind() == kind);
    }

    boolean isOfWhatItMade() {
        return origins.stream().allMatch(origin -> origin.kind() == Origins.Kind.MADE);
    }

    /** Names no more of the user's source than one identifier, as a run may be published. */
    String words() {
        if (target == null) {
            return "calls " + (at.is(Tree.Kind.NEW_CLASS) ? "the constructor of " + at.owner() : at.name())
                    + ", which may change anything";
        }
        Node named = target.all()
                .filter(node -> !node.name().isEmpty())
                .min(Comparator.comparing(node -> !(node.element().orElseThrow() instanceof VariableElement)))
                .orElse(target);
        return "changes " + (Origins.isField(named) ? "the field " : "") + named.name();
    }
}
