package solitairebench.bench.child;

import java.util.Arrays;
import java.util.List;

/** The right answers of a workload, by batch and input. NaN stands for one that is not known. */
public final class Answers {
    private Answers() {}

    public static double[][] unknown(List<? extends List<?>> batches) {
        double[][] answers = new double[batches.size()][];
        for (int i = 0; i < answers.length; i++) {
            answers[i] = new double[batches.get(i).size()];
            Arrays.fill(answers[i], Double.NaN);
        }
        return answers;
    }

    public static boolean areComplete(double[][] answers) {
        return Arrays.stream(answers).flatMapToDouble(Arrays::stream).noneMatch(Double::isNaN);
    }

    /** Well above the error that the checks allow each of two solvers. */
    static boolean agree(double answer, double expected) {
        return Math.abs(answer - expected) <= 1e-9;
    }
}
