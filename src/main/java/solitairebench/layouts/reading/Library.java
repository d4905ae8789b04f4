package solitairebench.layouts.reading;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** What is known of the methods whose source is not at hand. */
final class Library {
    private static final Pattern VALUES = Pattern.compile(
            "java\\.(lang\\.(String|(Strict)?Math|Boolean|Byte|Character|Short|Integer|Long|Float|Double|Number|Enum|Record|Object|Comparable)"
                    + "|math\\..*|time\\..*|util\\.(Arrays|Collections|Objects|Optional\\w*|Comparator|regex\\.Pattern|stream\\..*))");
    private static final Pattern HOLDERS =
            Pattern.compile("java\\.(util\\.[A-Z].*|lang\\.(StringBuilder|CharSequence|Iterable))");
    private static final Pattern READS = Pattern.compile(
            "get(?!Chars|And)\\w*|size|length|is[A-Z]\\w*|has[A-Z]\\w*|contains\\w*|(lastI|i)ndexOf|sub[A-Z]\\w*|substring|stream|keySet|values|entrySet"
                    + "|charAt|chars|codePoint\\w*|equals|hashCode|to[A-Z]\\w*|(byte|short|int|long|float|double)Value|compareTo|copyOf|entry|element|empty|search|reversed"
                    + "|(first|last|floor|ceiling|higher|lower)(Key|Entry|Element)?|(peek|head|tail|of|descending|navigable|distance)([A-Z]\\w*)?|intersects|capacity"
                    + "|cardinality|(next|previous)(SetBit|ClearBit|Index)|clone|(listI|i)terator|forEach");

    /** These run other code, or take a lock, and hold no state that a result could depend on. */
    private static final Pattern STATELESS = Pattern.compile(
            "java\\.(util\\.(function\\.\\w+(?<!Consumer)|concurrent\\.(Callable|locks\\..*))|lang\\.Runnable)");

    private static final Pattern CHANGES_ITS_FIRST = Pattern.compile(
            "java\\.util\\.(Arrays|Collections)\\.(fill|sort|setAll|parallel\\w+|reverse|swap|shuffle|addAll|copy|rotate|replaceAll)");
    private static final Pattern MAKES = Pattern.compile("clone|copyOf\\w*|toCharArray|toArray|split|collect|matcher");

    private Library() {}

    /** The argument that a call of the JDK changes, or its receiver unless it is known to leave that alone. */
    static Optional<Node> changedBy(Node call) {
        String name = call.owner() + "." + call.name();
        int place = CHANGES_ITS_FIRST.matcher(name).matches()
                ? 0
                : name.equals("java.lang.System.arraycopy") || call.name().equals("getChars") ? 2 : -1;
        if (place >= 0 && isOfTheJdk(call)) {
            return call.arguments().stream().skip(place).findFirst().or(() -> Optional.of(call));
        }
        boolean movesOn = call.owner().matches("java\\.nio\\.\\w+Buffer")
                && call.name().startsWith("get")
                && call.arguments().isEmpty();
        return isOfTheJdk(call)
                        && call.method().getKind() == ElementKind.METHOD
                        && !call.has(Modifier.STATIC)
                        && !onlyReads(call)
                        && !STATELESS.matcher(call.owner()).matches()
                        && (movesOn || !READS.matcher(call.name()).matches())
                ? call.receiver().or(() -> Optional.of(call))
                : Optional.empty();
    }

    /** Whether it changes nothing but what {@link #changedBy} names, and gives the same on any thread. */
    static boolean onlyReads(Node call) {
        Element owner = requireNonNull(call.method().getEnclosingElement());
        if (call.method().getKind() == ElementKind.CONSTRUCTOR) {
            return owner.getKind() == ElementKind.RECORD
                    || (isOfTheJdk(call) && !call.owner().endsWith("Random"));
        }
        return isAccessor(call)
                || call.owner().equals("Array")
                || (owner.getKind() == ElementKind.ENUM && call.name().equals("values"))
                || (VALUES.matcher(call.owner()).matches()
                        && !Set.of("random", "now", "wait").contains(call.name()))
                || (HOLDERS.matcher(call.owner()).matches()
                        && READS.matcher(call.name()).matches());
    }

    static boolean isAccessor(Node call) {
        return call.method().getParameters().isEmpty()
                && ((TypeElement) requireNonNull(call.method().getEnclosingElement()))
                        .getRecordComponents().stream()
                                .anyMatch(component -> component.getSimpleName().contentEquals(call.name()));
    }

    /** Whether it gives an object that nobody else has. */
    static boolean makes(Node call) {
        return isOfTheJdk(call) && MAKES.matcher(call.name()).matches();
    }

    /** An array's {@code clone} is one of them. */
    static boolean isOfTheJdk(Node call) {
        return call.owner().startsWith("java.") || call.owner().equals("Array");
    }
}
