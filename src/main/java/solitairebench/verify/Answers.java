package solitairebench.verify;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one rule by which answers agree. A workload's are kept by batch and input, with null for one that is not known. */
public final class Answers {
    /** Sums in another order differ by far less, and a wrong one by far more. */
    static final double TOLERANCE = 1e-12;

    private Answers() {}

    public static @Nullable Number[][] unknown(List<? extends List<?>> batches) {
        return batches.stream().map(batch -> new Number[batch.size()]).toArray(Number[][]::new);
    }

    /** Whole numbers and decimals must be equal, whatever their types. */
    public static boolean agree(Number answer, Number expected) {
        if (answer instanceof Double one && expected instanceof Double other) {
            return agree(one.doubleValue(), other.doubleValue());
        }
        return answer.equals(expected)
                || (isFinite(answer) && isFinite(expected) && exactly(answer).compareTo(exactly(expected)) == 0);
    }

    /** The error is relative. Infinity and NaN are answers like any other. */
    public static boolean agree(double answer, double expected) {
        return Double.isFinite(expected)
                ? Math.abs(answer - expected) <= TOLERANCE * Math.abs(expected)
                : Double.compare(answer, expected) == 0;
    }

    private static boolean isFinite(Number number) {
        return !(number instanceof Double floating) || Double.isFinite(floating);
    }

    private static BigDecimal exactly(Number number) {
        return number instanceof Double floating ? new BigDecimal(floating) : new BigDecimal(number.toString());
    }
}
