package solitairebench.layouts.reading;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/**
 * Recognises a scratch array: a final field that a marked method alone uses, after its last call, and that it wipes before
 * it returns. The study then checks that the search leaves every field as it found it.
 */
final class Scratch {
    private Scratch() {}

    /** {@code changed} is what an assignment or a call changes. */
    static boolean is(Node changed, Recursion recursion, AllowedCalls allowed) {
        Node method = changed.member();
        Node array = changed.root();
        Program program = recursion.program;
        Optional<Node> field = program.declaration(array)
                .filter(declared -> array.isField() && declared.has(Modifier.FINAL) && !declared.has(Modifier.STATIC))
                .filter(declared -> declared.initialValue()
                        .filter(value -> value.is(Tree.Kind.NEW_ARRAY))
                        .isPresent());
        if (field.isEmpty()
                || !recursion.marked.contains(method)
                || !program.uses(field.get()).stream().allMatch(method::holds)) {
            return false;
        }
        List<Node> uses = program.uses(field.get());
        Node last = uses.get(uses.size() - 1);
        Predicate<Node> followsAUse = node -> uses.stream().anyMatch(use -> use.mayPrecede(node, method));
        return uses.stream().allMatch(use -> isEntryOrFilled(use, allowed))
                && recursion.callsIn(method).stream().noneMatch(followsAUse)
                && method.all()
                        .filter(node -> node.is(Tree.Kind.RETURN, Tree.Kind.THROW) && node.start < last.end)
                        .noneMatch(followsAUse)
                && last.upTo(method)
                        .noneMatch(node -> node.is(Tree.Kind.IF, Tree.Kind.SWITCH, Tree.Kind.CONDITIONAL_EXPRESSION))
                && uses.size() > 2
                && wipes(last, allowed);
    }

    private static boolean isEntryOrFilled(Node use, AllowedCalls allowed) {
        Node above = use.parent();
        return above.isCall()
                ? allowed.changedBy(above).filter(use::equals).isPresent()
                : above.is(Tree.Kind.ARRAY_ACCESS, Tree.Kind.MEMBER_SELECT) && allowed.isValue(above);
    }

    /** Whether a use stores nothing but literals. */
    private static boolean wipes(Node use, AllowedCalls allowed) {
        Node above = use.parent();
        if (above.isCall()) {
            return allowed.changedBy(above).isPresent()
                    && above.all()
                            .noneMatch(node -> !node.equals(use)
                                    && node.isName()
                                    && node.element().orElse(null) instanceof VariableElement);
        }
        return above.isAssigned()
                && above.parent().is(Tree.Kind.ASSIGNMENT)
                && above.parent().children.get(1).tree instanceof LiteralTree;
    }
}
