package solitairebench.layouts.writing;

import java.util.List;
import java.util.stream.Stream;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Parameter;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** The code by which one layout keeps results. {@link LayoutWriter} puts it into the user's class. */
interface Store {
    /** Returns the type of the memo. */
    String type();

    /** Makes a memo for ranges, given as the first and the last value of each. A store that takes none is given none. */
    Expr create(List<Expr> bounds);

    /** Returns the bounds that {@code sizes()} stands for, which has an entry for every parameter. */
    default List<Expr> boundsFrom(Expr sizes, Method method) {
        return method.key().stream()
                .filter(Parameter::isWhole)
                .flatMap(parameter -> Stream.of(
                        Expr.literal(0),
                        sizes.at(Expr.literal(method.parameters().indexOf(parameter)))
                                .plus(-1)))
                .toList();
    }

    default boolean takesRanges() {
        return true;
    }

    /** Whether a memo must be closed, to hand its memory on. */
    default boolean isClosed() {
        return false;
    }

    /** Returns the body of the method that stands in for a marked one. */
    List<Stmt> lookUp(Method method);

    /** Returns the method that is called in place of a marked one from outside the recursion. */
    default String starter(Method method) {
        return method.name();
    }

    /** Returns further methods of the user's class, each with its comment. */
    default List<List<Stmt>> methods() {
        return List.of();
    }

    /** Returns a class of its own with its comment, or nothing. */
    List<Stmt> nestedClass();
}
