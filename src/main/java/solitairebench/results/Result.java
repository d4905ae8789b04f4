package solitairebench.results;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One primary result of a JMH file.
 *
 * @param samples how many values the score is the mean of, or 0 if unknown
 * @param forks the iteration scores of each fork; empty where the file has no raw data
 * @param rounding the logarithm of the factor by which the printed digits may be off
 * @param own what {@code run.json} adds, for a result of a run folder
 */
public record Result(
        String file,
        Cell cell,
        long samples,
        Metric primary,
        Map<String, Metric> secondary,
        List<List<Double>> forks,
        double rounding,
        Settings settings,
        @Nullable RunCell own) {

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

        public Cell without(String param) {
            NavigableMap<String, String> others = new TreeMap<>(params);
            others.remove(param);
            return new Cell(benchmark, mode, threads, others);
        }
    }

    /** How it was run, which only JMH's JSON says. The JDK is empty and the flags are null where that is unknown. */
    public record Settings(String jvm, @Nullable List<String> jvmArgs, int batchSize) {
        public static final Settings UNKNOWN = new Settings("", null, 1);
    }

    Result of(RunCell owner) {
        return new Result(file, cell, samples, primary, secondary, forks, rounding, settings, owner);
    }

    /** False where a run's settings made JMH's operation something other than the workload's. */
    public boolean isPerOperation() {
        return own == null || own.run().hasPlainScores();
    }

    /** Bytes allocated per operation, or NaN if unknown. */
    public double allocation() {
        if (!isPerOperation()) {
            return Double.NaN;
        }
        if (own != null && own.cell().allocatedBytes() != null) {
            return own.cell().allocatedBytes();
        }
        Metric perOperation = secondary.get("gc.alloc.rate.norm");
        if (perOperation != null) {
            return perOperation.score();
        }
        // JMH leaves the row out when nothing was allocated.
        Metric rate = secondary.get("gc.alloc.rate");
        return rate != null && rate.score() == 0 ? 0 : Double.NaN;
    }
}
