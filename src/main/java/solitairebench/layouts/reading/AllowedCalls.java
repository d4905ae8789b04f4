package solitairebench.layouts.reading;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import solitairebench.text.Resources;

/** Looks a library method up in {@code allowed.txt}. A method that is not there may do anything. */
final class AllowedCalls {
    /** The effects that {@code allowed.txt} explains. */
    enum Effect {
        COMPUTES,
        READS,
        MAKES,
        FILLS,
        FILLS1,
        FILLS3,
        LOGS
    }

    private record Line(Effect effect, String type, List<String> methods) {}

    private static final List<Line> LINES = Resources.text(AllowedCalls.class, "allowed.txt")
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(line -> List.of(line.split(" +", -1)))
            .map(words -> new Line(
                    Effect.valueOf(words.get(0).toUpperCase(Locale.ROOT)),
                    words.get(1),
                    words.subList(2, words.size())))
            .toList();

    private static final Set<String> VALUE_TYPES = Set.of(
            "java.lang.String",
            "java.lang.Boolean",
            "java.lang.Character",
            "java.lang.Byte",
            "java.lang.Short",
            "java.lang.Integer",
            "java.lang.Long",
            "java.lang.Float",
            "java.lang.Double",
            "java.math.BigInteger",
            "java.math.BigDecimal");

    private final Program program;

    AllowedCalls(Program program) {
        this.program = program;
    }

    /** Returns what a call of a method without source does, if that is known. */
    Optional<Effect> effectOf(Node call) {
        ExecutableElement method = call.method();
        Element owner = requireNonNull(method.getEnclosingElement());
        if (isArrayMember(call)
                || (owner.getKind() == ElementKind.ENUM && call.name().equals("values"))) {
            return Optional.of(Effect.MAKES);
        }
        if (isAccessor(call)
                || isImplicit(call, owner)
                || call.declaringClassName().equals(ClassReader.OURS + "Ranges")) {
            return Optional.of(Effect.COMPUTES);
        }
        List<String> types = isOfTheJdk(call)
                ? program.supertypes((TypeElement) owner).map(Object::toString).toList()
                : List.of(call.declaringClassName());
        String name = method.getKind() == ElementKind.CONSTRUCTOR ? "new" : call.name();
        String signature = method.getParameters().stream()
                .map(one -> one.asType().toString())
                .collect(joining(",", name + "(", ")"));
        boolean starred =
                method.getKind() == ElementKind.METHOD && !signature.contains("[") && !signature.contains("Random");
        return first(types, line -> line.methods.contains(signature) || line.methods.contains(name))
                .or(() -> first(
                        types,
                        line -> starred
                                && line.methods.contains("*")
                                && !line.methods.contains("-" + name)
                                && isDeclaredBy(line, call)));
    }

    private static Optional<Effect> first(List<String> types, Predicate<Line> lists) {
        return types.stream()
                .flatMap(type -> LINES.stream().filter(line -> line.type.equals(type)))
                .filter(lists)
                .map(Line::effect)
                .findFirst();
    }

    /** A star does not cover what a subtype adds, as a buffer does to CharSequence. The four kinds of stream count as one. */
    private boolean isDeclaredBy(Line line, Node call) {
        return call.declaringClassName().startsWith("java.util.stream.")
                || program.elements.getTypeElement(line.type).getEnclosedElements().stream()
                        .anyMatch(member -> member.getSimpleName().contentEquals(call.name()));
    }

    /** The constructors of Object and Record do nothing, and that of a record is taken to set its components. */
    private static boolean isImplicit(Node call, Element owner) {
        return call.method().getKind() == ElementKind.CONSTRUCTOR
                && (owner.getKind() == ElementKind.RECORD
                        || Set.of("java.lang.Object", "java.lang.Record").contains(call.declaringClassName()));
    }

    /** Returns the object that a call changes. A method reference stands for an object that it has yet to be given. */
    Optional<Node> changedBy(Node call) {
        return effectOf(call).flatMap(effect -> switch (effect) {
            case FILLS -> call.receiver().or(() -> Optional.of(call));
            case FILLS1 -> call.arguments().stream().findFirst().or(() -> Optional.of(call));
            case FILLS3 -> call.arguments().stream().skip(2).findFirst().or(() -> Optional.of(call));
            default -> Optional.empty();
        });
    }

    boolean has(Node call, Effect effect) {
        return call.isCall() && effectOf(call).equals(Optional.of(effect));
    }

    /** Whether an expression is a primitive, an enum or an immutable object such as a string, so that nobody can change it. */
    boolean isValue(Node expression) {
        String type = program.erased(expression);
        return type.isEmpty()
                || VALUE_TYPES.contains(type)
                || (expression.type().orElseThrow() instanceof DeclaredType declared
                        && declared.asElement().getKind() == ElementKind.ENUM);
    }

    static boolean isAccessor(Node call) {
        return call.method().getParameters().isEmpty()
                && ((TypeElement) requireNonNull(call.method().getEnclosingElement()))
                        .getRecordComponents().stream()
                                .anyMatch(component -> component.getSimpleName().contentEquals(call.name()));
    }

    static boolean isOfTheJdk(Node call) {
        return call.declaringClassName().startsWith("java.") || isArrayMember(call);
    }

    /** The compiler gives an array's {@code clone}, and {@code int[]::new}, a class of this name that lies in no package. */
    static boolean isArrayMember(Node call) {
        return call.declaringClassName().equals("Array")
                && !(requireNonNull(call.method().getEnclosingElement()).getEnclosingElement()
                        instanceof PackageElement);
    }
}
