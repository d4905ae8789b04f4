package solitairebench.layouts.writing;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Parameter;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/** The names that a written file adds to the user's, and the pieces of code that every layout builds from them. */
final class Identifiers {
    final Imports imports;

    /** Gives out the names of variables and of classes. */
    final FreshNames variables;

    final FreshNames methods;

    /** The variable or the parameter that holds the memo. */
    final Expr memo;

    private final boolean passesMemo;
    private final Map<Method, String> solvers = new HashMap<>();

    Identifiers(MarkedClass marked, String memoName) {
        passesMemo = !marked.keepsMemoInField();
        imports = new Imports(marked.surroundings());
        variables = new FreshNames(marked.surroundings().meanings().keySet());
        methods = new FreshNames(marked.surroundings().methodNames());
        memo = Expr.variable(variables.fresh(memoName));
        marked.marked()
                .forEach(method -> solvers.put(method, methods.fresh("solve" + FreshNames.capital(method.name()))));
    }

    /** Returns the new name of the method that has the user's rule. */
    String solverOf(Method method) {
        return requireNonNull(solvers.get(method));
    }

    /** Returns a call of the user's rule, with the parameters of their method. */
    Expr solve(Method method, Expr withMemo) {
        return Expr.invoke(
                solverOf(method), passesMemo ? arguments(withMemo, method.parameters()) : values(method.parameters()));
    }

    Expr variable(String wanted) {
        return Expr.variable(variables.fresh(wanted));
    }

    Expr type(String qualified) {
        return Expr.name(imports.name(qualified));
    }

    Expr math(String method, Expr... arguments) {
        return type("java.lang.Math").call(method, arguments);
    }

    /** Returns the head of a private method that is static, generic and throwing as the user's is, and takes the memo first. */
    Stmt.Signature signature(Method like, String resultAndName, String memoType, List<String> parameters) {
        return new Stmt.Signature(
                "private " + like.prefix() + resultAndName,
                passesMemo
                        ? Stream.concat(Stream.of(memoType + " " + memo), parameters.stream())
                                .toList()
                        : parameters,
                like.suffix());
    }

    static List<String> declarations(List<Parameter> parameters) {
        return parameters.stream().map(Parameter::declaration).toList();
    }

    static List<Expr> values(List<Parameter> parameters) {
        return parameters.stream()
                .map(parameter -> Expr.variable(parameter.name()))
                .toList();
    }

    static List<Expr> arguments(Expr first, List<Parameter> parameters) {
        return Stream.concat(Stream.of(first), values(parameters).stream()).toList();
    }

    /** Puts a blank line between groups of members. */
    static List<Stmt> spaced(List<List<Stmt>> groups) {
        return groups.stream()
                .filter(group -> !group.isEmpty())
                .flatMap(group -> Stream.concat(Stream.of(new Stmt.BlankLine()), group.stream()))
                .skip(1)
                .toList();
    }

    static Stmt method(String name, List<String> parameters, List<Stmt> body) {
        return new Stmt.Signature(name, parameters, "").with(body);
    }

    /** Returns the class that stands for a type in a collection. */
    String boxed(TypeKind kind, String type) {
        return switch (kind) {
            case INT -> imports.name("java.lang.Integer");
            case CHAR -> imports.name("java.lang.Character");
            default -> kind.isPrimitive() ? imports.name("java.lang." + FreshNames.capital(type)) : type;
        };
    }

    /** Returns a stored result, with the cast that it needs if it was stored as an Object. */
    List<Stmt> returning(Expr stored, String storedType, Method method) {
        if (method.result().isPrimitive() || storedType.equals(method.result().type())) {
            return List.of(new Stmt.Return(stored));
        }
        Expr result = Expr.variable(variables.copy().fresh("result"));
        return List.of(
                new Stmt.Annotation("SuppressWarnings(\"unchecked\")"),
                Stmt.declare(
                        method.result().type(),
                        result.text(),
                        stored.castTo(method.result().type())),
                new Stmt.Return(result));
    }

    /** Returns the type of the entries of an array of results. */
    String entryType(Method method) {
        return method.result().isReifiable() ? method.result().type() : imports.name("java.lang.Object");
    }
}
