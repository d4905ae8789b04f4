package solitairebench.layouts.writing;

import java.util.Locale;
import javax.lang.model.type.TypeKind;

/**
 * How a memo holds a result.
 *
 * @param type that of a table's entries
 * @param cell that of the entries of an array or a map, which must have room for a value that stands for none
 * @param unknown that value, which is so rare that a result is hardly ever the same
 * @param load what goes before and after a cell to make it a result
 * @param store the same for the other way
 */
record Slot(String type, String boxed, int bytes, String cell, String unknown, Around load, Around store) {
    record Around(String open, String close) {
        static final Around NOTHING = new Around("", "");
    }

    String timesBytes() {
        return bytes == 1 ? "" : " * " + bytes;
    }

    /** {@code cast} makes a result of an {@code Object}. */
    static Slot of(TypeKind kind, Around cast, Imports imports) {
        String type = kind.name().toLowerCase(Locale.ROOT);
        String boxed = imports.name("java.lang."
                + (kind == TypeKind.INT
                        ? "Integer"
                        : kind == TypeKind.CHAR
                                ? "Character"
                                : kind.isPrimitive() ? FreshNames.capital(type) : "Object"));
        Around narrowed =
                kind == TypeKind.INT || kind == TypeKind.DOUBLE ? Around.NOTHING : new Around("(" + type + ") ", "");
        return switch (kind) {
            case BOOLEAN ->
                new Slot(type, boxed, 1, "byte", "-1", new Around("", " == 1"), new Around("(byte) (", " ? 1 : 0)"));
            case BYTE, SHORT, CHAR, INT -> new Slot(type, boxed, 4, "int", "0x8D3A_5C71", narrowed, Around.NOTHING);
            case LONG -> new Slot(type, boxed, 8, type, "0x8D3A_5C71_E29B_46F3L", Around.NOTHING, Around.NOTHING);
            case FLOAT, DOUBLE ->
                new Slot(type, boxed, 8, "double", "-0x1.8D3A5C71E29B4p-987", narrowed, Around.NOTHING);
            default -> new Slot(boxed, boxed, 8, boxed, "new " + boxed + "()", cast, Around.NOTHING);
        };
    }
}
