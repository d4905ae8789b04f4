package solitairebench.patience;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** An exact probability, kept in lowest terms. */
public record Fraction(BigInteger numerator, BigInteger denominator) {
    public Fraction {
        BigInteger divisor = numerator.gcd(denominator);
        numerator = numerator.divide(divisor);
        denominator = denominator.divide(divisor);
    }

    public double doubleValue() {
        return new BigDecimal(numerator)
                .divide(new BigDecimal(denominator), MathContext.DECIMAL128)
                .doubleValue();
    }

    @Override
    public String toString() {
        return numerator + "/" + denominator;
    }
}
