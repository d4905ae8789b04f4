package solitairebench.layouts.writing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.description.Code;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Order;
import solitairebench.layouts.description.Parameter;

/** The pieces of Java that follow from the dimensions of a numbered memo, and from the order of a table's loops. */
record Shape(
        Template template,
        List<Dimension> ofKey,
        @Nullable Layout layout,
        @Nullable Order order,
        Method method,
        Optional<Code> body) {
    Map<String, Object> values() {
        List<Dimension> all = new ArrayList<>(
                order == null
                        ? ofKey
                        : order.loops().stream()
                                .map(loop -> ofKey.get(loop.parameter()))
                                .toList());
        if (all.size() == 1 && order != null && layout != Layout.BOTTOM_UP) {
            // Threads and windows work on whole rows.
            all.add(template.dimension(null, false));
        }
        Dimension inner = all.get(all.size() - 1);
        List<Dimension> ofRow = all.subList(0, all.size() - 1);
        Map<String, Object> values = new HashMap<>(Map.of("dimensions", all, "inner", inner, "ofRow", ofRow));
        values.put("hasRows", !ofRow.isEmpty());
        values.put("pricesRows", !ofRow.isEmpty() && layout != Layout.PACKED_ARRAY);
        values.put(
                "bounds",
                ofKey.stream()
                        .flatMap(one -> Stream.of(one.first(), one.last()))
                        .filter(name -> !name.isEmpty())
                        .map(name -> "long " + name)
                        .collect(joining(", ")));
        values.put(
                "noBounds",
                ofKey.stream()
                        .filter(one -> !one.last().isEmpty())
                        .map(one -> one.first().isEmpty() ? "-1" : "0, -1")
                        .collect(joining(", ")));
        boolean rolls = layout == Layout.ROLLING;
        String window = order == null ? "" : Long.toString(order.reach() + 1);
        Function<Function<Dimension, String>, Function<Dimension, String>> kept =
                piece -> one -> rolls && one.equals(all.get(0)) ? window : piece.apply(one);
        values.put("window", window);
        values.put("rows", ofRow.isEmpty() ? "1" : join(ofRow, kept.apply(Dimension::extent), " * "));
        List<Dimension> counted = order == null ? all : ofRow;
        values.put("declared", join(counted, one -> one.type() + " " + one.alias(), ", "));
        values.put("inside", counted.isEmpty() ? "true" : join(counted, Dimension::inside, " && "));
        boolean wide = counted.stream()
                .anyMatch(one -> one.type().equals("long")
                        || (order == null && !one.first().isEmpty()));
        values.put("number", index(counted));
        values.put("index", wide ? "(int) (" + index(counted) + ")" : index(counted));
        values.put("entries", counted.isEmpty() ? "1" : join(counted, kept.apply(Dimension::size), " * "));
        values.put("rowSubscripts", join(ofRow, one -> "[" + one.subscript(true) + "]", ""));
        values.put("subscript", inner.subscript(order == null));
        values.put(
                "holdsAll",
                join(all, one -> "spare.cells" + "[0]".repeat(all.indexOf(one)) + ".length >= " + one.size(), " && "));
        values.put(
                "narrow",
                all.stream()
                        .filter(one -> order != null && (!one.first().isEmpty() || (rolls && one.equals(all.get(0)))))
                        .flatMap(one -> Stream.of(one.first(), one.last()))
                        .filter(bound -> !bound.isEmpty())
                        .map(bound -> " && " + inner.math() + ".abs(" + bound + ") < 1 << 30")
                        .collect(joining()));
        if (order != null) {
            addLoops(values, all, order);
        }
        return values;
    }

    private void addLoops(Map<String, Object> values, List<Dimension> all, Order loops) {
        Dimension inner = all.get(all.size() - 1);
        List<Dimension> ofRow = all.subList(0, all.size() - 1);
        for (Order.Split split : Order.Split.values()) {
            values.put(split.name().toLowerCase(Locale.ROOT), layout == Layout.FORK_JOIN && split == loops.split());
        }
        values.put("outer", all.get(0));
        values.put("second", all.get(Math.min(1, all.size() - 1)));

        values.put("splitsRows", all.size() == 2);
        values.put("plane", ofRow.size() < 2 ? "" : join(ofRow.subList(1, ofRow.size()), Dimension::size, " * "));
        values.put("middle", ofRow.stream().skip(1).toList());
        values.put("rowNumbers", join(ofRow, Dimension::number, ", "));
        values.put("rowLoops", join(ofRow, Dimension::name, ", "));

        values.put("cell", inner.cell(inner.name()));
        values.put("prefix", method.prefix().replaceAll("synchronized |@[\\w.]*Nullable ", ""));
        values.put("suffix", method.suffix());
        values.put("fromTable", template.starting(method));
        values.put("fromTableHead", template.head(method, template.starting(method)));
        values.put("guards", loops.leavesRanges() ? method.guards() : "");
        values.put("withinRows", loops.withinRows());
        values.put(
                "caught",
                template.imports.name(
                        method.suffix().isEmpty() ? "java.lang.RuntimeException" : "java.lang.Exception"));
        Map<Parameter, String> looped = all.stream()
                .filter(one -> one.parameter() != null)
                .collect(Collectors.toMap(Dimension::parameter, Dimension::value));
        List<Parameter> handedOn =
                method.parameters().stream().filter(one -> !one.isKey()).toList();
        List<Parameter> constant = method.parameters().stream()
                .filter(one -> !one.equals(inner.parameter()))
                .toList();
        values.put("handedOn", each(handedOn, Parameter::name));
        values.put("handedOnDeclared", each(handedOn, Parameter::declaration));
        values.put("constant", each(constant, Parameter::name));
        values.put("constantDeclared", each(constant, Parameter::declaration));
        values.put("constantLooped", each(constant, one -> looped.getOrDefault(one, one.name())));
        body.filter(plain -> inner.parameter() != null && inner.parameter().kind() == TypeKind.INT)
                .ifPresent(plain -> {
                    var inside = new InsideOfRow(
                            template,
                            method,
                            all,
                            plain,
                            template.name("solveUpTo") + "(" + template.memo(0) + ", " + template.name("row") + ", %s"
                                    + each(constant, Parameter::name) + ")");
                    inside.lines(plain)
                            .ifPresent(lines -> values.putAll(Map.of("innerLoops", lines, "cost", inside.cost())));
                });
        values.putIfAbsent("innerLoops", "");
        values.put("arguments", each(method.parameters(), Parameter::name));
        values.put(
                "argumentsLooped",
                each(method.parameters(), one -> one.equals(inner.parameter()) ? inner.value() : one.name()));
        values.put("loopedNumbers", join(ofKey, one -> one.equals(inner) ? one.name() : one.number(), ", "));
    }

    /** The number that has these as its digits. */
    private String index(List<Dimension> digits) {
        String number = "";
        for (Dimension digit : digits) {
            number = (number.isEmpty()
                            ? ""
                            : (number.contains(" ") ? "(" + number + ")" : number) + " * " + digit.size() + " + ")
                    + (layout == Layout.ROLLING && number.isEmpty()
                            ? (digit.first().isEmpty() ? digit.offset() : "(" + digit.offset() + ")") + " % "
                                    + (requireNonNull(order).reach() + 1)
                            : digit.offset());
        }
        return number.isEmpty() ? "0" : number;
    }

    private static String join(List<Dimension> dimensions, Function<Dimension, String> piece, String between) {
        return dimensions.stream().map(piece).collect(joining(between));
    }

    /** To follow other arguments. */
    private static String each(List<Parameter> parameters, Function<Parameter, String> piece) {
        return parameters.stream().map(one -> ", " + piece.apply(one)).collect(joining());
    }
}
