package solitairebench.layouts;

import java.lang.reflect.Method;
import java.util.Map;

/**
 * How a memo holds one result. A result that happens to equal the mark is only solved again, so any may occur.
 *
 * @param type that of an array's entries
 * @param mark the initialiser of what stands for an unsolved position; empty for null
 * @param fastutil the type's name among fastutil's maps
 * @param load the result from an entry called {@code known}
 * @param store the entry from a result called {@code value}
 */
record Slot(String type, String boxed, String mark, String fastutil, int bytes, String load, String store) {
    static final Map<Class<?>, Slot> PRIMITIVES = Map.of(
            boolean.class, new Slot("byte", "Boolean", "-1", "Byte", 1, "known == 1", "(byte) (value ? 1 : 0)"),
            int.class, new Slot("int", "Integer", "0x8D3A_5C71", "Int", 4, "known", "value"),
            long.class, new Slot("long", "Long", "0x8D3A_5C71_E29B_46F3L", "Long", 8, "known", "value"),
            double.class, new Slot("double", "Double", "-0x1.8D3A5C71E29B4p-987", "Double", 8, "known", "value"));

    private static final int REFERENCE_BYTES = 8;

    /** Null can be the mark only if it is no result, and an array can have the result's type only if that is a plain class. */
    static Slot of(Method method, boolean hasNulls) {
        String name = nameOf(method.getGenericReturnType());
        boolean plain = !hasNulls && name.matches("[^<\\[]+");
        return PRIMITIVES.getOrDefault(
                method.getReturnType(),
                plain
                        ? new Slot(name, name, "", "Object", REFERENCE_BYTES, "known", "value")
                        : new Slot(
                                "Object",
                                name,
                                "new Object()",
                                "Object",
                                REFERENCE_BYTES,
                                "(" + name + ") known",
                                "value"));
    }

    static String nameOf(java.lang.reflect.Type type) {
        return type.getTypeName().replace('$', '.');
    }
}
