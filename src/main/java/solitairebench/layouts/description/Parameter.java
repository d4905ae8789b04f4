package solitairebench.layouts.description;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import javax.lang.model.type.TypeKind;

/**
 * A parameter of one of the user's methods.
 *
 * @param declaration with its modifiers and its type, as the user wrote it
 * @param constants the names of an enum's constants; otherwise empty
 * @param isKey false if the recursion only hands it on
 * @param isGeneric whether its type mentions a type variable
 */
public record Parameter(
        String name,
        String declaration,
        String type,
        TypeKind kind,
        List<String> constants,
        boolean isKey,
        boolean isGeneric)
        implements Serializable {
    /** Whether it takes a range. */
    public boolean isWhole() {
        return Set.of(TypeKind.BYTE, TypeKind.SHORT, TypeKind.CHAR, TypeKind.INT, TypeKind.LONG)
                .contains(kind);
    }

    /** Whether its values can be counted off, as an array needs. */
    public boolean isCountable() {
        return isWhole() || kind == TypeKind.BOOLEAN || !constants.isEmpty();
    }

    /** The value that is counted as this number. */
    public String show(long number) {
        if (isWhole()) {
            return Long.toString(number);
        }
        return kind == TypeKind.BOOLEAN
                ? Boolean.toString(number == 1)
                : number < 0 ? "null" : constants.get((int) number);
    }
}
