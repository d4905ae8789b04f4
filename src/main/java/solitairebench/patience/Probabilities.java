package solitairebench.patience;

/** Prints probabilities as the judge does. */
public final class Probabilities {
    private static final int MILLION = 1_000_000;

    /** 1e-14 in millionths. So close to a tie, the order of summation must not decide the last digit. */
    private static final double TIE = 1e-8;

    private Probabilities() {}

    /**
     * Six decimals, half to even, in every locale.
     *
     * @throws IllegalArgumentException if the value does not round to between 0 and 1
     */
    public static String format(double probability) {
        double millionths = probability * MILLION;
        long below = (long) Math.floor(millionths);
        boolean tie = Math.abs(millionths - below - 0.5) <= TIE;
        long rounded = tie ? below + (below & 1) : Math.round(millionths);
        if (Double.isNaN(probability) || rounded < 0 || rounded > MILLION) {
            throw new IllegalArgumentException(probability + " is not a probability");
        }
        return rounded / MILLION + "."
                + Long.toString(MILLION + rounded % MILLION).substring(1);
    }
}
