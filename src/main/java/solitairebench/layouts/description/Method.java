package solitairebench.layouts.description;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.type.TypeKind;

/**
 * A method that is given the memo: a marked one, or one that leads to it.
 *
 * @param prefix what a private twin of it has between {@code private} and its result's type
 * @param suffix its {@code throws} clause, if any
 * @param isEntry whether some caller has no memo to give it
 * @param head from the start of its declaration to just inside its body
 * @param line the line of the brace that opens its body
 * @param parametersAt where its first parameter stands, or would
 */
public record Method(
        String name,
        String prefix,
        ResultType result,
        List<Parameter> parameters,
        String suffix,
        boolean isMarked,

        boolean isEntry,
        Span head,
        int line,
        int parametersAt)
        implements Serializable {
    /**
     * The type of a method's result.
     *
     * @param isReifiable whether an array can be made of it
     * @param isGeneric whether it mentions a type variable, and so has no name outside the method
     */
    public record ResultType(String type, TypeKind kind, boolean isReifiable, boolean isGeneric)
            implements Serializable {
        public boolean isPrimitive() {
            return kind.isPrimitive();
        }
    }

    public boolean isStatic() {
        return prefix.contains("static ");
    }

    public List<Parameter> key() {
        return parameters.stream().filter(Parameter::isKey).toList();
    }

    public boolean isCountable() {
        return key().stream().allMatch(Parameter::isCountable);
    }

    /** A position for a message, from the numbers of its key. */
    public String show(long[] position) {
        return IntStream.range(0, position.length)
                .mapToObj(i -> key().get(i).show(position[i]))
                .collect(joining(", ", name + "(", ")"));
    }
}
