package solitairebench.layouts.description;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A statement or an expression of a marked method that is plain enough to be written again as a loop.
 *
 * @param name that of the variable, field or method which it declares or refers to
 * @param type a primitive one, or else {@code var}
 * @param pieces the text before, between and after its parts
 */
public record Code(Tree.Kind kind, Role role, String name, String type, List<String> pieces, List<Code> parts) {
    public enum Role {
        /** A parameter, or a local variable that is never assigned again. */
        VARIABLE,
        /** A call of the marked method. Its parts are the arguments. */
        CALL,
        /** It is brief, but costs something or may throw: an array access, a division, or a call such as {@code charAt}. */
        FETCH,
        /** {@code Math.min} or {@code Math.max}. Its last two parts are the arguments. */
        EXTREME,
        /** It must be worked out where it stands. */
        IN_PLACE,
        OTHER
    }

    public Stream<Code> all() {
        return Stream.concat(Stream.of(this), parts.stream().flatMap(Code::all));
    }

    public Code bare() {
        return kind == Tree.Kind.PARENTHESIZED ? parts.get(0).bare() : this;
    }

    /**
     * Nested minima, or maxima, with one operand moved to the outermost. That gives the same result, unless they differ in
     * type, and then nothing moves.
     */
    public Code withLast(Predicate<Code> wanted) {
        List<Code> operands = operandsOf(this).collect(toCollection(ArrayList::new));
        Optional<Code> last = operands.stream().filter(wanted).findFirst();
        if (last.isEmpty() || operands.size() < 3 || operands.stream().anyMatch(one -> !one.type.equals(type))) {
            return this;
        }
        operands.remove(last.get());
        return of(operands.stream().reduce(this::of).orElseThrow(), last.get());
    }

    private Stream<Code> operandsOf(Code operand) {
        Code call = operand.bare();
        return call.role == Role.EXTREME && call.name.equals(name)
                ? call.parts.stream().skip(call.parts.size() - 2L).flatMap(this::operandsOf)
                : Stream.of(operand);
    }

    private Code of(Code first, Code second) {
        Stream<Code> receiver = parts.stream().limit(parts.size() - 2L);
        return new Code(
                kind,
                role,
                name,
                type,
                pieces,
                Stream.concat(receiver, Stream.of(first, second)).toList());
    }

    public String text() {
        return text(Code::text);
    }

    public String text(Function<Code, String> ofPart) {
        return IntStream.range(0, parts.size())
                .mapToObj(i -> ofPart.apply(parts.get(i)) + pieces.get(i + 1))
                .collect(joining("", pieces.get(0), ""));
    }
}
