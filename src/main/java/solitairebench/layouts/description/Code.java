package solitairebench.layouts.description;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.function.Function;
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

    public String text() {
        return text(Code::text);
    }

    public String text(Function<Code, String> ofPart) {
        return IntStream.range(0, parts.size())
                .mapToObj(i -> ofPart.apply(parts.get(i)) + pieces.get(i + 1))
                .collect(joining("", pieces.get(0), ""));
    }
}
