package solitairebench.layouts.writing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.type.TypeKind;
import solitairebench.layouts.description.Parameter;
import solitairebench.layouts.syntax.Expr;

/**
 * The key of a position in a map. Whole numbers are packed into a {@code long} two at a time, since the hash code of a
 * list of small numbers is poor for a grid.
 *
 * @param kind the kind of the key's type, which is {@code DECLARED} for any object
 */
record MapKey(TypeKind kind, String type, Expr value, boolean isSpread) {
    private static final Expr ODD_FACTOR = Expr.literal("0x9E3779B97F4A7C15L");

    /** A map of primitives spreads a packed key by itself. */
    static MapKey of(List<Parameter> key, Identifiers names, boolean forPrimitives) {
        if (key.size() == 1) {
            Parameter only = key.get(0);
            Expr value = Expr.variable(only.name());
            if (only.isWhole()) {
                return only.kind() == TypeKind.LONG
                        ? new MapKey(TypeKind.LONG, "long", value, false)
                        : new MapKey(TypeKind.INT, "int", value, false);
            }
            return new MapKey(
                    TypeKind.DECLARED,
                    only.isGeneric() ? names.imports.name("java.lang.Object") : names.boxed(only.kind(), only.type()),
                    value,
                    false);
        }
        Predicate<Parameter> isSmall = parameter -> parameter.isWhole() && parameter.kind() != TypeKind.LONG;
        List<Expr> small = Identifiers.values(key.stream().filter(isSmall).toList());
        if (small.size() == 2 && key.size() == 2) {
            Expr packed = pack(small.get(0), small.get(1));
            return new MapKey(
                    TypeKind.LONG, "long", forPrimitives ? packed : packed.op("*", ODD_FACTOR), !forPrimitives);
        }
        List<Expr> numbers = new ArrayList<>();
        for (int i = 0; i < small.size(); i += 2) {
            numbers.add(i + 1 < small.size() ? pack(small.get(i), small.get(i + 1)) : small.get(i));
        }
        numbers.addAll(Identifiers.values(key.stream()
                .filter(parameter -> parameter.kind() == TypeKind.LONG)
                .toList()));
        List<Expr> parts = new ArrayList<>();
        boolean spread = numbers.size() > 1 || small.size() > 1;
        for (int i = 0; i < numbers.size(); i++) {
            boolean isLoneLast = i == numbers.size() - 1 && numbers.get(i).form() == Expr.Form.VARIABLE;
            parts.add(isLoneLast ? numbers.get(i) : numbers.get(i).op("*", ODD_FACTOR));
        }
        parts.addAll(Identifiers.values(
                key.stream().filter(parameter -> !parameter.isWhole()).toList()));
        String list = names.imports.name("java.util.List") + "<" + names.imports.name("java.lang.Object") + ">";
        return new MapKey(
                TypeKind.DECLARED, list, names.type("java.util.Arrays").call("asList", parts), spread);
    }

    private static Expr pack(Expr high, Expr low) {
        return high.castTo("long").op("<<", Integer.SIZE).op("|", low.op("&", Expr.literal("0xFFFFFFFFL")));
    }
}
