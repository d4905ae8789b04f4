package solitairebench.results;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;

/**
 * One primary result of a JMH file.
 *
 * @param samples how many values the score is the mean of, or 0 if unknown
 * @param forks the iteration scores of each fork; empty where the file has no raw data
 * @param jvm the JDK that the file names, or an empty string
 */
public record Result(
        String file,
        Cell cell,
        long samples,
        Metric primary,
        Map<String, Metric> secondary,
        List<List<Double>> forks,
        String jvm) {

    /** What was measured: the identity of a result within a run. */
    public record Cell(String benchmark, String mode, int threads, NavigableMap<String, String> params) {
        public String className() {
            return benchmark.substring(0, Math.max(0, benchmark.lastIndexOf('.')));
        }

        public String method() {
            return benchmark.substring(benchmark.lastIndexOf('.') + 1);
        }

        /** The benchmark without its package. */
        public String shortName() {
            return benchmark.substring(className().lastIndexOf('.') + 1);
        }
    }

    /** Bytes allocated per operation, or NaN if the gc profiler was off. */
    public double allocation() {
        Metric perOperation = secondary.get("gc.alloc.rate.norm");
        if (perOperation != null) {
            return perOperation.score();
        }
        // JMH leaves the row out when nothing was allocated.
        Metric rate = secondary.get("gc.alloc.rate");
        return rate != null && rate.score() == 0 ? 0 : Double.NaN;
    }
}
