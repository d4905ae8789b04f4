package solitairebench.layouts.writing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.TypeKind;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** Keeps results in a {@code HashMap}, or in one of fastutil's maps. Each marked method has a map of its own. */
final class MapStore implements Store {
    /** {@code valueType} is that of a variable that holds a result from it. */
    private record OneMap(MapKey key, String type, Expr creation, String valueType, String field) {}

    private final Identifiers names;
    private final boolean ofPrimitives;
    private final Map<Method, OneMap> maps = new LinkedHashMap<>();
    private final boolean keepsMemory;
    private final String holder;

    MapStore(MarkedClass marked, Identifiers names, boolean ofPrimitives) {
        this.names = names;
        this.ofPrimitives = ofPrimitives;
        FreshNames fields = names.variables.copy();
        marked.marked()
                .forEach(method -> maps.put(
                        method,
                        mapOf(
                                method,
                                fields.fresh(marked.marked().size() == 1 ? "results" : method.name() + "Results"))));
        keepsMemory = ofPrimitives
                && !marked.keepsMemoInField()
                && maps.entrySet().stream()
                        .allMatch(one -> one.getValue().key.kind().isPrimitive()
                                && one.getKey().result().isPrimitive());
        holder = keepsMemory || maps.size() > 1
                ? names.variables.fresh(
                        FreshNames.capital(marked.marked().get(0).name()) + "Memo")
                : "";
    }

    private OneMap mapOf(Method method, String field) {
        MapKey key = MapKey.of(method.key(), names, ofPrimitives);
        Method.ResultType result = method.result();
        String value = result.isGeneric() ? names.imports.name("java.lang.Object") : result.type();
        if (!ofPrimitives) {
            String boxed = names.boxed(result.kind(), value);
            String type = names.imports.name("java.util.Map") + "<" + names.boxed(key.kind(), key.type()) + ", " + boxed
                    + ">";
            return new OneMap(
                    key, type, Expr.create(names.imports.name("java.util.HashMap") + "<>", List.of()), boxed, field);
        }
        String keys = key.kind().isPrimitive() ? key.type() : "object";
        String values = result.isPrimitive() ? value : "object";
        String map = names.imports.name("it.unimi.dsi.fastutil." + keys + "s." + FreshNames.capital(keys) + "2"
                + FreshNames.capital(values) + "OpenHashMap");
        List<String> arguments = new ArrayList<>(key.kind().isPrimitive() ? List.of() : List.of(key.type()));
        arguments.addAll(result.isPrimitive() ? List.of() : List.of(value));
        return arguments.isEmpty()
                ? new OneMap(key, map, Expr.create(map, List.of()), value, field)
                : new OneMap(
                        key,
                        map + "<" + String.join(", ", arguments) + ">",
                        Expr.create(map + "<>", List.of()),
                        value,
                        field);
    }

    private OneMap onlyMap() {
        return maps.values().iterator().next();
    }

    @Override
    public String type() {
        return holder.isEmpty() ? onlyMap().type : holder;
    }

    @Override
    public Expr create(List<Expr> bounds) {
        return holder.isEmpty()
                ? onlyMap().creation
                : keepsMemory ? Expr.name(holder).call("take") : Expr.create(holder, List.of());
    }

    @Override
    public boolean takesRanges() {
        return false;
    }

    @Override
    public boolean isClosed() {
        return keepsMemory;
    }

    @Override
    public List<Stmt> lookUp(Method method) {
        OneMap one = requireNonNull(maps.get(method));
        Expr map = holder.isEmpty() ? names.memo : names.memo.field(one.field);
        FreshNames free = names.variables.copy();
        List<Stmt> body = new ArrayList<>();
        Expr key = one.key.value();
        // A key is converted first, or a HashMap would box a char where its keys are Integers, and fastutil would find
        // two methods.
        if (key.form() != Expr.Form.VARIABLE
                || (method.key().get(0).kind().isPrimitive()
                        && method.key().get(0).kind() != one.key.kind())) {
            key = Expr.variable(free.fresh("key"));
            body.addAll(
                    one.key.isSpread()
                            ? List.of(
                                    new Stmt.Comment(
                                            "The odd factor keeps keys distinct, and stops those of a grid from sharing hash codes."))
                            : List.of());
            body.add(Stmt.declare(one.key.type(), key.text(), one.key.value()));
        }
        TypeKind kind = method.result().kind();
        boolean unboxed = ofPrimitives && kind.isPrimitive();
        Expr known = Expr.variable(free.fresh("known"));
        body.add(Stmt.declare(
                one.valueType,
                known.text(),
                map.call(
                        unboxed && !one.key.kind().isPrimitive() ? "get" + FreshNames.capital(one.valueType) : "get",
                        key)));
        Expr absent = !unboxed ? known.op("==", Expr.NULL) : kind == TypeKind.BOOLEAN ? known.not() : known.op("==", 0);
        body.add(Stmt.when(
                kind.isPrimitive() && !unboxed
                        ? absent
                        : absent.and(map.call("containsKey", key).not()),
                Stmt.of(known.assign(names.solve(method, names.memo))),
                Stmt.of(map.call("put", key, known))));
        body.addAll(names.returning(known, one.valueType, method));
        return body;
    }

    @Override
    public List<Stmt> nestedClass() {
        if (holder.isEmpty()) {
            return List.of();
        }
        var comment = new Stmt.Javadoc("The results of one search.");
        List<Stmt> fields = maps.values().stream()
                .map(one -> Stmt.declare("final " + one.type, one.field, one.creation))
                .toList();
        if (!keepsMemory) {
            return List.of(comment, new Stmt.NestedClass(holder, Optional.empty(), fields));
        }
        Spare spare = Spare.of(names, holder);
        Expr taken = names.variable("spare");
        List<Stmt> take = new ArrayList<>(spare.take(taken));
        take.add(new Stmt.Return(taken.op("==", Expr.NULL).choose(Expr.create(holder, List.of()), taken)));
        List<Stmt> clear = new ArrayList<>(List.of(new Stmt.Comment(
                "Clearing a map costs its whole capacity, so one that is far too large is shrunk first.")));
        for (OneMap one : maps.values()) {
            Expr map = Expr.variable(one.field);
            clear.add(Stmt.of(map.call("trim", Expr.literal(2).op("*", map.call("size")))));
            clear.add(Stmt.of(map.call("clear")));
        }
        return List.of(
                comment,
                new Stmt.NestedClass(
                        holder,
                        spare.closeable(),
                        Identifiers.spaced(List.of(
                                spare.declaration(
                                        "The last search's memo, emptied, since growing a new map costs more than a search does."),
                                fields,
                                List.of(Identifiers.method("static " + holder + " take", List.of(), take)),
                                spare.close(clear, Expr.name("this"))))));
    }
}
