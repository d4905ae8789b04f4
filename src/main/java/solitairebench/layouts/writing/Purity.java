package solitairebench.layouts.writing;

import java.util.Optional;
import java.util.Set;
import solitairebench.layouts.syntax.Expr;

/** Says what evaluating one of the user's expressions can do, apart from giving a value. */
final class Purity {
    private Purity() {}

    /** Whether this node itself, leaving its parts aside, may have an effect or throw. */
    static boolean mayActOrThrow(Expr node) {
        return switch (node.form()) {
            case LITERAL, NAME, METHOD, CONDITIONAL -> false;
            case VARIABLE -> isBoxed(node);
            case FIELD ->
                isBoxed(node) || (!node.parts().isEmpty() && node.part(0).form() != Expr.Form.NAME);
            case BINARY ->
                (node.text().equals("/") || node.text().equals("%"))
                        && node.part(1).intValue().orElse(0) == 0;
            case PREFIX -> isStep(node);
            case CAST -> !isPrimitive(node.part(0).type());
            default -> true;
        };
    }

    private static boolean isBoxed(Expr node) {
        return node.type().matches("java\\.lang\\.(Boolean|Character|Byte|Short|Integer|Long|Float|Double)");
    }

    static boolean isPrimitive(String type) {
        return Set.of("boolean", "char", "byte", "short", "int", "long", "float", "double")
                .contains(type);
    }

    static boolean isStep(Expr node) {
        return (node.form() == Expr.Form.PREFIX || node.form() == Expr.Form.POSTFIX)
                && (node.text().equals("++") || node.text().equals("--"));
    }

    /** Returns the array or the string whose length this is. Such a read throws only if that object is null. */
    static Optional<Expr> measuredBy(Expr node) {
        Expr member = node.form() == Expr.Form.PURE_CALL ? node.part(0) : node;
        return member.text().equals("length")
                        && member.parts().size() == 1
                        && member.part(0).type().matches("java\\.lang\\.String|.*\\[]")
                ? Optional.of(member.part(0))
                : Optional.empty();
    }

    /** Whether this node may be worked out once for many positions: it changes nothing, and makes no object. */
    static boolean mayBeLifted(Expr node) {
        return switch (node.form()) {
            case LITERAL, NAME, VARIABLE, FIELD, METHOD, INDEX, PURE_CALL -> true;
            case BINARY, CAST -> isPrimitive(node.type());
            case CONDITIONAL ->
                isPrimitive(node.type())
                        || node.parts().stream().skip(1).noneMatch(branch -> isPrimitive(branch.type()));
            case PREFIX -> !isStep(node);
            default -> false;
        };
    }
}
