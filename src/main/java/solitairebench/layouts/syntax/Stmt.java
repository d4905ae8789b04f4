package solitairebench.layouts.syntax;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A Java statement, or a member of a class. */
public sealed interface Stmt {
    void print(Printer printer);

    /** Returns the expressions that it holds itself. */
    default List<Expr> expressions() {
        return List.of();
    }

    /** Returns this, and the statements of its branches. */
    default Stream<Stmt> all() {
        return Stream.of(this);
    }

    /** Changes each expression of a statement of the user's. */
    default Stmt map(UnaryOperator<Expr> change) {
        return this;
    }

    static Stmt declare(String type, String name, Expr value) {
        return new Declare(type, name, Optional.of(value));
    }

    static Stmt field(String type, String name) {
        return new Declare(type, name, Optional.empty());
    }

    static Stmt of(Expr expression) {
        return new Evaluate(expression);
    }

    static Stmt when(Expr test, Stmt... then) {
        return new If(test, List.of(then), List.of());
    }

    /** The type comes with any modifiers. */
    record Declare(String type, String name, Optional<Expr> value) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.line(head(printer) + ";");
        }

        String head(Printer printer) {
            return type + " " + name
                    + value.map(given -> " = " + printer.text(given)).orElse("");
        }

        @Override
        public List<Expr> expressions() {
            return value.stream().toList();
        }

        @Override
        public Stmt map(UnaryOperator<Expr> change) {
            return new Declare(type, name, value.map(change));
        }
    }

    record Evaluate(Expr expression) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.line(printer.text(expression) + ";");
        }

        @Override
        public List<Expr> expressions() {
            return List.of(expression);
        }

        @Override
        public Stmt map(UnaryOperator<Expr> change) {
            return new Evaluate(change.apply(expression));
        }
    }

    record Return(Expr value) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.line("return " + printer.text(value) + ";");
        }

        @Override
        public List<Expr> expressions() {
            return List.of(value);
        }

        @Override
        public Stmt map(UnaryOperator<Expr> change) {
            return new Return(change.apply(value));
        }
    }

    record Throw(Expr exception) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.line("throw " + printer.text(exception) + ";");
        }
    }

    record Continue() implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.line("continue;");
        }
    }

    record If(Expr test, List<Stmt> then, List<Stmt> otherwise) implements Stmt {
        @Override
        public void print(Printer printer) {
            printAfter("", printer);
        }

        private void printAfter(String before, Printer printer) {
            printer.open(before + "if (" + printer.text(test) + ")", then);
            if (otherwise.size() == 1 && otherwise.get(0) instanceof If next) {
                next.printAfter("} else ", printer);
            } else if (otherwise.isEmpty()) {
                printer.line("}");
            } else {
                printer.block("} else", otherwise);
            }
        }

        @Override
        public List<Expr> expressions() {
            return List.of(test);
        }

        @Override
        public Stream<Stmt> all() {
            return Stream.concat(
                    Stream.of(this),
                    Stream.concat(then.stream(), otherwise.stream()).flatMap(Stmt::all));
        }

        @Override
        public Stmt map(UnaryOperator<Expr> change) {
            return new If(
                    change.apply(test),
                    then.stream().map(statement -> statement.map(change)).toList(),
                    otherwise.stream().map(statement -> statement.map(change)).toList());
        }
    }

    record For(Optional<Declare> start, Expr test, Expr step, List<Stmt> body) implements Stmt {
        public static For from(String type, String name, Expr first, Expr test, Expr step, List<Stmt> body) {
            return new For(Optional.of(new Declare(type, name, Optional.of(first))), test, step, body);
        }

        @Override
        public void print(Printer printer) {
            printer.block(
                    "for (" + start.map(variable -> variable.head(printer)).orElse("") + "; " + printer.text(test)
                            + "; " + printer.text(step) + ")",
                    body);
        }
    }

    record While(Expr test, List<Stmt> body) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.block("while (" + printer.text(test) + ")", body);
        }
    }

    record Try(Declare resource, List<Stmt> body) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.block("try (" + resource.head(printer) + ")", body);
        }
    }

    /** The first line of a try with one resource, whose body is the user's own text. */
    record TryHead(Declare resource) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.open("try (" + resource.head(printer) + ")", List.of());
        }
    }

    /**
     * A statement of the user's of a kind that has no record here. It is never printed.
     *
     * @param calls the recursive calls in it
     * @param leaves whether it is sure to leave the method, as a {@code throw} is
     */
    record Other(List<Expr> calls, boolean leaves) implements Stmt {
        @Override
        public void print(Printer printer) {
            throw new IllegalStateException("the user's statement stays where it is");
        }

        @Override
        public List<Expr> expressions() {
            return calls;
        }
    }

    record Comment(String text) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.comment("// " + text);
        }
    }

    record Javadoc(String text) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.comment("/** " + text + " */");
        }
    }

    record Annotation(String text) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.line("@" + text);
        }
    }

    record BlankLine() implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.line("");
        }
    }

    /** The head of a method or a constructor. {@code name} comes with the modifiers and the result's type. */
    record Signature(String name, List<String> parameters, String throwsClause) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.open(head(printer), List.of());
        }

        String head(Printer printer) {
            return name + printer.parameters(parameters) + throwsClause;
        }

        public Stmt with(List<Stmt> body) {
            return new MethodWithBody(this, body);
        }
    }

    record MethodWithBody(Signature signature, List<Stmt> body) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.block(signature.head(printer), body);
        }
    }

    record NestedClass(String name, Optional<String> implemented, List<Stmt> members) implements Stmt {
        @Override
        public void print(Printer printer) {
            printer.block(
                    "private static final class " + name
                            + implemented.map(type -> " implements " + type).orElse(""),
                    members);
        }
    }
}
