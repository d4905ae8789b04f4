package solitairebench.analysis;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Result;

/**
 * What a time owes to the choice of its inputs. No number of rounds narrows that.
 *
 * @param visited tells apart those that solve other positions of the same input
 */
record Sampling(
        double sizeError,
        double shareError,
        int inputs,
        @Nullable Long visited) {
    static final Sampling NONE = new Sampling(0, 0, 0, null);

    static Sampling of(Result result) {
        return result.facts()
                .workload()
                .map(workload -> new Sampling(
                        workload.sizeError(),
                        workload.shareError(),
                        workload.operations(),
                        result.facts().cell().positionsVisited()))
                .orElse(NONE);
    }

    /** Widens the interval of a time by the error of sampling its inputs. The mean size comes from so many inputs that its error is known exactly. */
    Estimate widened(Estimate time) {
        return widened(widened(time, sizeError, Integer.MAX_VALUE), shareError, inputs - 1);
    }

    /** Widens the interval of a ratio by the error of sampling the inputs of both times. Sizes cancel, and so does the share between two that solve the same positions. */
    Estimate widened(Estimate ratio, Sampling other) {
        return Objects.equals(visited, other.visited) ? ratio : widened(ratio, shareError, inputs - 1);
    }

    private static Estimate widened(Estimate estimate, double error, int degrees) {
        return error > 0 ? estimate.over(new Estimate(1, error, error, degrees, 0)) : estimate;
    }
}
