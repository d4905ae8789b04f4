package solitairebench.layouts.writing;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Parameter;

/** The pieces of Java with which one of the {@code marked} methods keys, keeps and reads its results. */
record Store(
        Template template,
        List<Method> marked,
        Method method,
        @Nullable Layout layout) {
    /** Whether its key can be packed into one, whatever its ranges. */
    static boolean fitsALong(Method method) {
        List<Parameter> key = method.key();
        return key.stream().allMatch(Parameter::isWhole)
                && (key.size() == 1 || (key.size() == 2 && key.stream().noneMatch(one -> one.kind() == TypeKind.LONG)));
    }

    Map<String, Object> values() {
        Method.Result result = method.result();
        Slot.Around cast = result.kind().isPrimitive()
                ? Slot.Around.NOTHING
                : result.checkable()
                        ? new Slot.Around("(" + result.type() + ") ", "")
                        : new Slot.Around(template.type + ".cast(", ")");
        Slot slot = Slot.of(result.kind(), cast, template.imports);
        String solve = template.name("solve" + ownName());
        boolean alone = marked.size() == 1;
        Map<String, Object> values = new HashMap<>(Map.of(
                "name",
                method.name(),
                "slot",
                slot,
                "cast",
                cast,
                "primitive",
                result.kind().isPrimitive(),
                "solve",
                solve,
                "solveHead",
                template.head(method, solve),
                "passed",
                template.passed(method),
                "place",
                marked.indexOf(method),
                "owner",
                method.isStatic() ? "null" : "this"));
        values.put("map", template.inside.fresh(alone ? "results" : method.name() + "Results"));
        values.put(
                "unknown",
                alone
                        ? "UNKNOWN"
                        : template.inside.fresh("UNKNOWN_" + method.name().toUpperCase(Locale.ROOT)));
        values.put("kept", layout != null && layout.fillsTable() ? template.name("Row") + "[]" : template.type);
        values.put("listedShare", 128 / slot.bytes());
        addKey(values, slot);
        return values;
    }

    private void addKey(Map<String, Object> values, Slot slot) {
        List<Parameter> key = method.key();
        boolean primitive = method.result().kind().isPrimitive();
        boolean packed = layout == Layout.HASH_MEMO && fitsALong(method);
        boolean longKey = packed || template.numbered;
        String object = template.imports.name("java.lang.Object");
        String map = (longKey ? "longs.Long2" : "objects.Object2")
                + (primitive ? FreshNames.capital(slot.cell()) : "Object") + "OpenHashMap";
        values.put("fastutil", layout == Layout.HASH_MEMO ? template.imports.name("it.unimi.dsi.fastutil." + map) : "");
        values.put(
                "typeArguments",
                String.join(", ", Collections.nCopies((longKey ? 0 : 1) + (primitive ? 0 : 1), object)));
        values.put("longKey", longKey);
        values.put("countable", method.isCountable());
        values.put("keyNames", key.stream().map(Parameter::name).collect(joining(", ")));
        values.put(
                "numbers",
                key.stream()
                        .filter(Parameter::isCountable)
                        .map(Dimension::numberOf)
                        .collect(joining(", ")));
        values.put(
                "packedKey",
                packed && key.size() == 2
                        ? "(long) " + key.get(0).name() + " << 32 | ("
                                + key.get(1).name() + " & 0xFFFF_FFFFL)"
                        : "");
        values.put("record", key.size() == 1 || longKey ? "" : template.name(ownName() + "Key"));
        values.put(
                "components",
                key.stream()
                        .map(one -> Map.of(
                                "type",
                                one.kind().isPrimitive() ? one.type() : object,
                                "name",
                                "part" + (key.indexOf(one) + 1),
                                "whole",
                                one.isWhole() && one.kind() != TypeKind.LONG))
                        .toList());
    }

    /** An overload has a number. */
    private String ownName() {
        long earlier = marked.stream()
                .takeWhile(other -> !other.equals(method))
                .filter(other -> other.name().equals(method.name()))
                .count();
        return FreshNames.capital(method.name()) + (earlier == 0 ? "" : earlier + 1);
    }
}
