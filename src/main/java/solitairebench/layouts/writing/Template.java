package solitairebench.layouts.writing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Order;
import solitairebench.layouts.description.Parameter;
import solitairebench.text.Resources;

/**
 * Fills in the templates of one layout. In them, a name that stands in the user's class is written {@code {{@name}}}, and
 * is given a number if the user has it too. A library type is written {@code {{Type}}}.
 */
final class Template implements Mustache.CustomContext {
    private static final String STUDY = "solitairebench.layouts.studying.";

    private static final Map<String, String> TYPES = Stream.of(
                    "java.lang.AutoCloseable java.lang.Exception java.lang.IllegalStateException java.lang.Integer java.lang.Math java.lang.Object java.lang.Runtime java.lang.RuntimeException",
                    "java.lang.ref.SoftReference java.util.Arrays java.util.HashMap java.util.List java.util.Map java.util.Objects",
                    "java.util.concurrent.ForkJoinTask java.util.concurrent.atomic.AtomicReference java.util.function.IntConsumer java.util.stream.IntStream")
            .flatMap(some -> Stream.of(some.split(" ", -1)))
            .collect(Collectors.toMap(type -> type.substring(type.lastIndexOf('.') + 1), type -> type));

    /** The variables of the memo's class, which stand beside those that are named after the user's parameters. */
    private static final Set<String> INSIDE = Set.of(
            "cells",
            "kept",
            "entries",
            "mostBytes",
            "reused",
            "size",
            "rest",
            "touched",
            "whole",
            "visible",
            "touchedRows",
            "stored",
            "index",
            "spare",
            "fits",
            "rows",
            "most",
            "inside",
            "UNKNOWN",
            "needed",
            "place",
            "plane",
            "newest",
            "filling",
            "filled",
            "SPARE",
            "EMPTY",
            "NONE");

    final Imports imports;
    private final MarkedClass marked;
    private final @Nullable Layout layout;
    private final FreshNames names;
    final FreshNames inside = new FreshNames(INSIDE);
    private final Map<String, String> given = new HashMap<>();
    private final Map<String, Object> values = new HashMap<>();
    private final Map<Method, Map<String, Object>> ofMethods = new LinkedHashMap<>();
    private final List<Dimension> dimensions = new ArrayList<>();
    private final boolean table;
    final boolean numbered;
    final String type;

    /** No {@code layout} stands for the class that is traced. */
    Template(MarkedClass marked, @Nullable Layout layout, @Nullable Order order, boolean watched) {
        this.marked = marked;
        this.layout = layout;
        this.imports = new Imports(marked.surroundings());
        this.names = new FreshNames(marked.surroundings().meanings().keySet());
        this.table = layout != null && layout.fillsTable();
        Method first = marked.marked().get(0);
        this.numbered = marked.isNumbered() && !(layout == Layout.HASH_MEMO && Store.fitsALong(first));
        this.type = layout == null
                ? STUDY + "Trace"
                : name(
                        marked.marked().size() > 1
                                ? "Memos"
                                : FreshNames.capital(first.name()) + (table ? "Table" : "Memo"));
        if (numbered) {
            first.key()
                    .forEach(parameter -> dimensions.add(dimension(
                            parameter,
                            order != null
                                    && order.loops()
                                            .contains(new Order.Loop(first.key().indexOf(parameter), true)))));
            values.putAll(new Shape(this, dimensions, layout, order, first, marked.body()).values());
        }
        Arrays.stream(Layout.values()).forEach(one -> values.put(one.id(), one == layout));
        values.putAll(Map.of(
                "type",
                type,
                "memo",
                memo(0),
                "traced",
                layout == null,
                "numbered",
                numbered,
                "table",
                table,
                "isMap",
                layout != null && layout.isMap(),
                "constructed",
                numbered || closes(),
                "hasUnknown",
                closes() && !table,
                "trial",
                watched ? STUDY + "Trial" : "",
                "closes",
                closes()));
        marked.marked()
                .forEach(method -> ofMethods.put(method, new Store(this, marked.marked(), method, layout).values()));
        values.put("methods", ofMethods.values());
        values.put(
                "casts",
                marked.marked().stream().anyMatch(method -> !method.result().checkable()));
    }

    Dimension dimension(@Nullable Parameter parameter, boolean descending) {
        long place = marked.marked().get(0).key().stream()
                .takeWhile(one -> !one.equals(parameter))
                .filter(Parameter::isWhole)
                .count();
        boolean fromZero = marked.scopes().stream()
                .allMatch(scope ->
                        scope.bounds().stream().skip(2 * place).limit(1).allMatch("0"::equals));
        return Dimension.of(
                parameter,
                parameter == null ? name("column") : parameter.name(),
                fromZero,
                descending,
                inside,
                memo(0),
                imports.name("java.lang.Math"));
    }

    @Override
    public @Nullable Object get(String name) {
        return name.startsWith("@")
                ? name(name.substring(1))
                : TYPES.containsKey(name) ? imports.name(TYPES.get(name)) : values.get(name);
    }

    /** The same each time that it is asked for. */
    String name(String wanted) {
        return given.computeIfAbsent(wanted, names::fresh);
    }

    /** The variable of a memo that is made within so many others. */
    String memo(long depth) {
        return name((table ? "table" : "memo") + (depth == 0 ? "" : depth + 1));
    }

    /** What a call from outside the recursion goes to. It is not the look-up, which the JIT then never sees miss. */
    String starting(Method method) {
        return table && method.isMarked() ? name(method.name() + "FromTable") : method.name();
    }

    String rowType() {
        return type + "." + name("Row");
    }

    String memoParameter() {
        return type + " " + memo(0);
    }

    /** Whether the memo has memory to give back. */
    boolean closes() {
        return layout != null && layout != Layout.BOXED_MAP;
    }

    /** Loops and the study run the whole of a method, base cases included. */
    boolean keepsGuards() {
        return layout != null && !table;
    }

    static String listed(String first, Stream<String> others) {
        return Stream.concat(Stream.of(first), others).collect(joining(", "));
    }

    String passed(Method method) {
        return listed(memo(0), method.parameters().stream().map(Parameter::name));
    }

    String head(Method method, String name) {
        return "private " + method.prefix() + method.result().type() + " " + name + "("
                + listed(memoParameter(), method.parameters().stream().map(Parameter::declaration)) + ")"
                + method.suffix() + " {";
    }

    /** The statement that makes a memo. Without {@code bounds} or sizes, its ranges are empty and it is a map. */
    String opening(List<String> bounds, long depth) {
        List<String> arguments = new ArrayList<>();
        boolean sized = numbered && bounds.isEmpty() && marked.hasSizes();
        int place = 0;
        for (Dimension one :
                dimensions.stream().filter(one -> !one.last().isEmpty()).toList()) {
            if (!one.first().isEmpty() || layout == null) {
                arguments.add(bounds.isEmpty() ? "0" : bounds.get(place));
            }
            arguments.add(
                    sized
                            ? name("sizes") + "["
                                    + marked.marked().get(0).parameters().indexOf(one.parameter()) + "] - 1"
                            : bounds.isEmpty() ? "-1" : bounds.get(place + 1));
            place += 2;
        }
        if (sized && layout == null) {
            return type + " " + memo(depth) + " = " + type + ".sized(sizes());";
        }
        String made = type + " " + memo(depth) + " = new " + type + "(" + String.join(", ", arguments) + ")";
        return (sized ? "long[] " + name("sizes") + " = sizes();\n" : "")
                + (closes() ? "try (" + made + ") {" : made + ";");
    }

    String lookUp(Method method) {
        return filled("look-up", requireNonNull(ofMethods.get(method)));
    }

    String members() {
        return layout == null
                ? ""
                : "\n"
                        + filled(
                                table ? "table" : layout.isMap() ? "map" : "array",
                                requireNonNull(ofMethods.get(marked.marked().get(0))));
    }

    private String filled(String template, Object context) {
        var code = new StringWriter();
        Mustache.compiler()
                .escapeHTML(false)
                .emptyStringIsFalse(true)
                .withLoader(part -> new StringReader(text("part-" + part)))
                .compile(text(template))
                .execute(context, this, code);
        return code.toString();
    }

    private static String text(String template) {
        return Resources.text(Template.class, template + ".mustache");
    }
}
