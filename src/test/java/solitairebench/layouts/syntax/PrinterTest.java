package solitairebench.layouts.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PrinterTest {
    private static final Expr A = Expr.variable("a");
    private static final Expr B = Expr.variable("b");

    @Test
    void parenthesesFollowPrecedence() {
        assertThat(A.op("-", B).op("-", A.op("-", B))).hasToString("a - b - (a - b)");
        assertThat(A.op("||", B).and(A.op("<", B).not())).hasToString("(a || b) && !(a < b)");
        assertThat(A.choose(A, B).choose(B, A.choose(A, B)).castTo("long").op("*", 2))
                .hasToString("(long) ((a ? a : b) ? b : a ? a : b) * 2");
        assertThat(new Expr(Expr.Form.PREFIX, "-", List.of(Expr.literal(-1)), ""))
                .hasToString("-(-1)");
        assertThat(Expr.newArray("int[]", List.of(A)).at(B)).hasToString("(new int[a][])[b]");
    }

    @Test
    void longLineIsBrokenAtItsLoosestOperator() {
        Expr product = Expr.variable("x".repeat(35)).op("*", Expr.variable("y".repeat(35)));

        assertThat(Printer.lines(List.of(new Stmt.Return(product.op("+", product))), "\t", "\t"))
                .containsExactly("\treturn " + product, "\t\t\t+ " + product + ";");
    }
}
