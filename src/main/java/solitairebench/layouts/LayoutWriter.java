package solitairebench.layouts;

import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.text.Resources;
import solitairebench.text.SourceFile;

/** Fills in the layouts' templates. In them, the user's parameters are {@code $0}, {@code $1} and so on until the end. */
final class LayoutWriter {
    /** A parameter. Its {@code step} counts from 0 in the direction of its loop. */
    record Parameter(int number, String type, boolean descending) {
        String name() {
            return "$" + number;
        }

        String size() {
            return name() + "Size";
        }

        String step() {
            return descending ? "(" + size() + " - 1 - " + name() + ")" : name();
        }

        /** For an array, which takes no {@code long}. */
        String subscript() {
            return type.equals("int") ? name() : "(int) " + name();
        }
    }

    private final UserClass user;
    private final Calls calls;
    private final List<Parameter> parameters;

    LayoutWriter(UserClass user, Calls calls) {
        this.user = user;
        this.calls = calls;
        Class<?>[] types = user.method.getParameterTypes();
        this.parameters = IntStream.range(0, types.length)
                .mapToObj(i -> new Parameter(i, types[i].getName(), false))
                .toList();
    }

    SourceFile tracer() {
        return render("traced", PlainSearch.SUFFIX, context(false));
    }

    SourceFile write(Layout layout) {
        if (!layout.fillsTable()) {
            return render(layout.id(), layout.suffix, context(layout.isMap()));
        }
        Order order = calls.order().orElseThrow();
        List<Parameter> loops = order.loops().stream()
                .map(loop -> new Parameter(loop.parameter(), parameters.get(loop.parameter()).type, loop.descending()))
                .toList();
        List<Parameter> withinRow = loops.subList(1, loops.size());
        Map<String, Object> context = context(false);
        for (Order.Split split : Order.Split.values()) {
            context.put(split.name().toLowerCase(Locale.ROOT), layout == Layout.FORK_JOIN && split == order.split());
        }
        context.put("withinRows", order.withinRows());
        context.put("outer", loops.get(0));
        context.put("second", withinRow.isEmpty() ? false : withinRow.get(0));
        context.put("inner", loops.stream().skip(2).toList());
        context.put("row", asInt(loops.subList(0, 1)));
        context.put("column", asInt(withinRow));
        context.put("width", withinRow.stream().map(Parameter::size).collect(Collectors.joining(" * ")));
        return render(layout.id(), layout.suffix, context);
    }

    /** The number that has these parameters as its digits. */
    private static String numberOf(List<Parameter> digits) {
        String number = "";
        for (Parameter digit : digits) {
            number = (number.isEmpty()
                            ? ""
                            : (number.contains("+") ? "(" + number + ")" : number) + " * " + digit.size() + " + ")
                    + digit.step();
        }
        return digits.size() == 1 ? number.replaceAll("[()]", "") : number;
    }

    private static String asInt(List<Parameter> digits) {
        return digits.stream().anyMatch(one -> one.type.equals("long"))
                ? "(int) (" + numberOf(digits) + ")"
                : numberOf(digits);
    }

    private Map<String, Object> context(boolean isMap) {
        Method method = user.method;
        Slot slot = Slot.of(method, calls.hasNulls());
        String type = Slot.nameOf(method.getGenericReturnType());
        boolean casts = slot.load().startsWith("(");
        Map<String, Object> context = new HashMap<>();
        context.put("base", requireNonNull(user.type.getCanonicalName()));
        context.put("answerType", Slot.nameOf(user.answerMethod().getGenericReturnType()));
        context.put("access", Modifier.toString(method.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)));
        context.put("method", "$m");
        context.put("result", type);
        context.put("slot", slot);
        context.put("unknown", slot.mark().isEmpty() ? "null" : "UNKNOWN");
        context.put("casts", casts);
        context.put("unchecked", casts && type.contains("<"));
        context.put("nulls", calls.hasNulls());
        context.put("entry", casts ? "Object" : type);
        context.put("listedShare", 128 / slot.bytes());
        context.put("parameters", parameters);
        context.put("leading", parameters.subList(0, parameters.size() - 1));
        context.put("trailing", parameters.get(parameters.size() - 1));
        context.put(
                "declared",
                parameters.stream().map(one -> one.type + " " + one.name()).collect(Collectors.joining(", ")));
        context.put("passed", parameters.stream().map(Parameter::name).collect(Collectors.joining(", ")));
        context.put("isMap", isMap);
        boolean wide = isMap && calls.needsWideKeys();
        context.put("wide", wide);
        context.put(
                "map",
                "it.unimi.dsi.fastutil." + (wide ? "objects.Object2" : "longs.Long2") + slot.fastutil()
                        + "OpenHashMap");
        var objects = new StringJoiner(", ", "<", ">").setEmptyValue("");
        Stream.of(wide ? "Position" : "", slot.fastutil().equals("Object") ? slot.type() : "")
                .filter(one -> !one.isEmpty())
                .forEach(objects::add);
        context.put("mapArguments", objects.toString());
        context.put("primitive", method.getReturnType().isPrimitive());
        context.put("key", numberOf(parameters));
        context.put("index", asInt(parameters));
        return context;
    }

    private SourceFile render(String template, String suffix, Map<String, Object> context) {
        String name = user.type.getSimpleName() + suffix;
        context.put("class", name);
        String text = Mustache.compiler()
                .escapeHTML(false)
                .emptyStringIsFalse(true)
                .withLoader(partial -> new StringReader(templateOf("part-" + partial)))
                .compile(templateOf(template))
                .execute(context);
        return new SourceFile(name + ".java", JavaText.file(user.type.getPackageName(), withUsersNames(text)));
    }

    private static String templateOf(String name) {
        return Resources.text(LayoutWriter.class, name + ".mustache");
    }

    /** A template's own variable or private method gives way if the user has one of that name. */
    private String withUsersNames(String text) {
        List<String> names = Arrays.stream(user.method.getParameters())
                .map(java.lang.reflect.Parameter::getName)
                .toList();
        Stream<String> methods = user.methods()
                .map(Method::getName)
                .filter(name -> Pattern.compile("private .* " + Pattern.quote(name) + "\\(")
                        .matcher(text)
                        .find());
        String named = text;
        for (String taken : names) {
            named = JavaText.renamed(named, "(?<![.$])\\b" + Pattern.quote(taken) + "\\b(?!\\()");
        }
        for (String taken : methods.distinct().toList()) {
            named = JavaText.renamed(named, "\\b" + Pattern.quote(taken) + "(?=\\()");
        }
        return Pattern.compile("\\$([m\\d])")
                .matcher(named)
                .replaceAll(mark -> Matcher.quoteReplacement(
                        mark.group(1).equals("m")
                                ? user.method.getName()
                                : names.get(Integer.parseInt(mark.group(1)))));
    }
}
